FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim
RUN useradd --system --uid 999 fieldsheet && install -d -m 700 -o fieldsheet /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH FIELDSHEET_DATA_DIR=/data
USER fieldsheet
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["fieldsheet", "serve"]
