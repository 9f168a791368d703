# Settings come from a file named .env beside this one: see docs/hosting.md.
name: fieldsheet

services:
  app:
    build: .
    command: ["fieldsheet", "serve", "--workers", "${FIELDSHEET_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://fieldsheet@db/fieldsheet
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
      FIELDSHEET_URL: ${FIELDSHEET_URL:?put the address that people will open in .env}
    ports:
      - "${FIELDSHEET_PUBLISH:-127.0.0.1:8000}:8000"
    volumes:
      - data:/data
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: fieldsheet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your own in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "fieldsheet"]
      interval: 5s
      retries: 12
    restart: unless-stopped

  caddy:
    profiles: [https]
    image: caddy:2
    # Caddy would take a final slash for the only path to serve.
    command: [sh, -c, 'FIELDSHEET_URL=$${FIELDSHEET_URL%/} exec caddy run --config /etc/caddy/Caddyfile']
    environment:
      FIELDSHEET_URL: ${FIELDSHEET_URL:?put the address that people will open in .env}
      FIELDSHEET_UPSTREAM: app:8000
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      app:
        condition: service_healthy
    restart: unless-stopped

volumes:
  data:
  database:
  certificates:
