FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY rules /src/rules
RUN python -m venv /app \
    && /app/bin/pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --uid 10001 splitsecond \
    && install -d -o splitsecond /data

USER splitsecond
WORKDIR /data
VOLUME /data
ENV PATH=/app/bin:$PATH XDG_DATA_HOME=/data HEALTH_FILE=/tmp/healthy
HEALTHCHECK --start-period=60s CMD find /tmp/healthy -mmin -2 | grep -q .
ENTRYPOINT ["splitsecond"]
