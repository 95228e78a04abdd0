FROM python:3.11.14-slim-bookworm AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/haru UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /src
# The libraries first, so that a change of code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-default-groups --no-install-project
COPY . .
RUN uv sync --frozen --no-default-groups --no-editable

FROM python:3.11.14-slim-bookworm
# pg_dump and pg_restore of the server's own major, which is newer than Debian's.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates gnupg postgresql-common \
    && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
    && apt-get install -y --no-install-recommends postgresql-client-18 \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --create-home --uid 10001 haru
COPY --from=build /opt/haru /opt/haru
ENV PATH=/opt/haru/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/haru
ENTRYPOINT ["haru"]
CMD ["--help"]
