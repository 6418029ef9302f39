"""Who may be challenged, by whom, and how often."""

from collections.abc import Iterable

from service.game import errors
from service.play import ids
from service.storage import blocks, memberships
from service.storage.blocks import Inbox
from service.storage.store import Store

MOST_FROM_ONE = 100
MOST_FROM_ALL = 500


async def open_inbox(store: Store, session: str, sender: str) -> Inbox | None:
    """None if there is no such session."""
    inbox = await blocks.inbox(store, session, sender) if ids.could_be_session_id(session) else None
    if inbox and session != sender and (inbox.blocks_sender or not inbox.takes_challenges):
        raise errors.Blocked(f"The session {session} takes no challenges from you: send an invite instead.")
    return inbox


async def inboxes_with_room(store: Store, challenged: Iterable[str], sender: str) -> list[Inbox]:
    """Of those sessions that exist. The caps hold in a race if the game is stored with each inbox `unchanged`."""
    inboxes = [inbox for session in dict.fromkeys(challenged) if (inbox := await open_inbox(store, session, sender))]
    for inbox in inboxes:
        total, own = await memberships.count_challenges(store, sender, inbox.session)
        if own >= MOST_FROM_ONE:
            raise errors.TooManyChallenges(
                f"The session {inbox.session} has not answered {MOST_FROM_ONE} of your challenges: "
                "wait for it, or delete some of those games."
            )
        if total >= MOST_FROM_ALL:
            raise errors.TooManyChallenges(
                f"The session {inbox.session} has {MOST_FROM_ALL} unanswered challenges: send it an invite instead."
            )
    return inboxes
