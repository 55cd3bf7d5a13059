# `docker compose up` serves on port 8000. Variables can go in a file named .env beside this one.
# With DOMAIN=freecell.example.org there, it serves that name over TLS instead.
name: freecell

services:
  app:
    build: .
    command: [freecell, serve, --host, 0.0.0.0, --port, "8000", --workers, "${WORKERS:-2}"]
    ports:
      # With a domain, visitors come through Caddy, and the plain port is this machine's alone.
      - "${LISTEN:-${DOMAIN:+127.0.0.1:}8000}:8000"
    # Every setting in .env reaches the server, but for the three that place its data.
    env_file:
      - path: .env
        required: false
    environment:
      FREECELL_DATA_DIR: /data
      DATABASE_URL: postgres://freecell:${POSTGRES_PASSWORD:-freecell}@postgres:5432/freecell
      REDIS_URL: redis://redis:6379/0
      # These can come from the shell too.
      FREECELL_LAN_URL: ${FREECELL_LAN_URL:-none}
      FREECELL_LOG_LEVEL: ${FREECELL_LOG_LEVEL:-}
      FREECELL_METRICS_TOKEN: ${FREECELL_METRICS_TOKEN:-}
      FREECELL_PUBLIC_URL: ${FREECELL_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      # Docker gives Caddy an address in one of these.
      FREECELL_TRUSTED_PROXIES: ${FREECELL_TRUSTED_PROXIES:-${DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    volumes:
      - app:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    # Its health check is the image's own.
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    ulimits:
      nofile: 65536

  caddy:
    image: caddy:2-alpine
    deploy:
      # One with a domain, and none without, so that ports 80 and 443 are left alone.
      replicas: 0${DOMAIN:+1}
    environment:
      DOMAIN: ${DOMAIN:-}
      UPSTREAM: app:8000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      # Its certificates, which cannot be asked for again and again.
      - caddy:/data
    restart: unless-stopped
    ulimits:
      nofile: 65536

  # Neither of these publishes a port: only the app can reach them.
  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: freecell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-freecell}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initialises the volume answers on a socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, freecell]
      interval: 3s
      retries: 20
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # It only passes messages on, so it has nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  app:
  caddy:
  postgres:
