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
RUN useradd --create-home --uid 10001 haru
COPY --from=build /opt/haru /opt/haru
ENV PATH=/opt/haru/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/haru
ENTRYPOINT ["haru"]
CMD ["--help"]
