# Two replicas behind nginx, with memory in PostgreSQL. See docs/team-server.md.
name: bylaw

x-replica: &replica
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    BYLAW_TOKEN: ${BYLAW_TOKEN:?a long random value}
    BYLAW_READ_TOKEN: ${BYLAW_READ_TOKEN:-}
    BYLAW_DATABASE_URL: postgresql://bylaw@database/bylaw
    PGPASSWORD: ${POSTGRES_PASSWORD:?a long random value}
  volumes:
    - ${CHECKOUT:?the absolute path of a git checkout}:/project:ro
  depends_on:
    database:
      condition: service_healthy

services:
  replica-1: *replica
  replica-2: *replica

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bylaw
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?a long random value}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=bylaw]
      interval: 5s

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      # Tokens travel in the clear until nginx.conf has a certificate, so only this machine may connect.
      - 127.0.0.1:8080:8080
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # nginx looks the replicas up only when it starts.
    depends_on:
      replica-1: { condition: service_started, restart: true }
      replica-2: { condition: service_started, restart: true }

volumes:
  database:
