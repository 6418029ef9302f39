"""Writes openapi.json from the code: `uv run python -m scripts.write_openapi`."""

import json
from pathlib import Path

from service.app import create_app
from service.settings import Settings

if __name__ == "__main__":
    document = create_app(Settings(database_url="sqlite://")).openapi()
    text = json.dumps(document, indent=2, ensure_ascii=False)
    (Path(__file__).parent.parent / "openapi.json").write_text(f"{text}\n", encoding="utf-8")
