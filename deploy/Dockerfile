# From the repository's root: docker build --file deploy/Dockerfile --tag bylaw .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY scripts scripts
COPY src src
COPY data data
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# The checkout is mounted, and belongs to another user.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends git \
  && rm -rf /var/lib/apt/lists/* \
  && git config --system safe.directory /project
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/data data
USER node
ENV PROJECT_PATH=/project
EXPOSE 8000
HEALTHCHECK --interval=10s CMD ["node", "-e", "fetch('http://127.0.0.1:8000/health', { headers: { authorization: 'Bearer ' + process.env.BYLAW_TOKEN } }).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/bylaw.js"]
CMD ["serve", "--http", "0.0.0.0:8000"]
