.DEFAULT_GOAL := all
.PHONY: all help install format lint typecheck test eval classifier judge chaos soak bench

all: lint typecheck test eval ## Lint, check types, test and evaluate

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "%-12s%s\n", $$1, $$2}' $(MAKEFILE_LIST)

install: ## Install Haru and the development tools into .venv
	uv sync --locked

format: ## Format the code, and fix what ruff can
	uv run ruff check --fix-only
	uv run ruff format

lint: ## Check style and the walls between packages
	uv run ruff check
	uv run ruff format --check
	uv run lint-imports

typecheck: ## Check types
	uv run mypy

test: ## Run the tests, against real Redis and Postgres
	uv run pytest

eval: ## Play the example conversations on the demo shop, and those of the invented shops
	uv run haru eval examples/conversations.yaml
	uv run pytest -m corpus tests/conversations

classifier: ## Train the local engine's classifier again
	uv run python -m training.train
	uv run python -m training.roles

judge: ## Fit the facets and the judge of evidence again
	uv run python -m training.facets
	uv run python -m training.judge

chaos: ## Strike workers and servers under load, and check that nothing is lost or done twice
	uv run python -m benchmarks.chaos

soak: ## Serve 100,000 inquiries with short retention, and check that memory levels off
	uv run python -m benchmarks.soak

bench: ## Measure Haru beside a peer
	uv run --group bench python -m benchmarks.peer
