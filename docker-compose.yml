# docker compose up -d                       one bot, on SQLite
# docker compose --profile postgres up -d    two shards, on PostgreSQL; needs POSTGRES_PASSWORD in .env
#
# When POSTGRES_PASSWORD is set, `bot` uses PostgreSQL and serves shard 0. When it isn't, PostgreSQL refuses to set
# itself up and `shard-1` never starts. So two processes never serve one server from different databases.
name: splitsecond

x-bot: &bot
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env, and put the token in it}
  DATABASE_URL: ${POSTGRES_PASSWORD:+postgresql://splitsecond@postgres/splitsecond}
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  SHARD_COUNT: ${POSTGRES_PASSWORD:+2}

services:
  bot:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: ${POSTGRES_PASSWORD:+0}
    volumes: [data:/data]
    depends_on:
      postgres: { condition: service_healthy, required: false }

  shard-1:
    <<: *bot
    profiles: [postgres]
    environment:
      <<: *settings
      SHARD_IDS: 1
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: splitsecond
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=splitsecond]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
