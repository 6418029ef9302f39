# Two replicas on PostgreSQL, behind nginx at http://localhost:8000. See docs/guide/deploying.md.
services:
  proxy:
    image: nginx:1.28-alpine
    ports: ["127.0.0.1:8000:8000"]
    volumes:
      - ./docs/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./docs/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    ulimits: { nofile: 65536 }
    depends_on:
      tictactoe: { condition: service_healthy }
    restart: unless-stopped

  tictactoe:
    build: .
    deploy: { replicas: 2 }
    environment:
      TICTACTOE_DATABASE_URL: postgresql://tictactoe@database/tictactoe
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, the password of the database}
      # Safe, because only the proxy can reach the replicas, and it sets X-Forwarded-For afresh.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      database: { condition: service_healthy }
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: tictactoe
      POSTGRES_PASSWORD: *password
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=tictactoe"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  games:
