# One server on SQLite, at http://localhost:8000. See docs/guide/deploying.md.
services:
  tictactoe:
    build: .
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  data:
