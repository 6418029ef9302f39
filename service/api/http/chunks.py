"""Long answers, made a chunk at a time, so that one which nobody reads holds little memory."""

from collections.abc import AsyncIterator, Iterator

from service.play.worker_pool import WorkerPool

_CHUNK_BYTES = 48 * 1024


async def in_chunks(worker: WorkerPool, pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    def next_chunk() -> bytes:
        chunk = bytearray()
        while len(chunk) < _CHUNK_BYTES and (piece := next(pieces, None)):
            chunk += piece
        return bytes(chunk)

    while chunk := await worker.run(next_chunk):
        yield chunk
