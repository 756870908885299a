# Builds for linux/amd64 and linux/arm64: Debian has the browser for both.
ARG BASE=node:22-bookworm-slim

FROM $BASE AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build \
 && npx esbuild sample-app/main.ts --bundle --format=esm --platform=node --outfile=carddemo/dist/main.js \
      --banner:js="import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);" \
 && cp -r sample-app/public sample-app/carddemo.yaml* carddemo/

FROM $BASE
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      ca-certificates chromium-headless-shell fonts-liberation fonts-noto-cjk fonts-noto-color-emoji tini \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules/playwright-core /app/node_modules/playwright-core
# The add-on for audits.
COPY --from=build /app/node_modules/chrome-devtools-mcp /app/node_modules/chrome-devtools-mcp
COPY --from=build /app/dist /app/dist
COPY --from=build /app/carddemo /app/carddemo
RUN chmod +x /app/dist/plainproof.js \
 && ln -s /app/dist/plainproof.js /usr/local/bin/plainproof \
 && install -d -o node -g node /data /workspace
ENV PLAINPROOF_HOME=/data
# The node user, by number, so that Kubernetes can verify runAsNonRoot.
USER 1000:1000
WORKDIR /workspace
EXPOSE 8080
# tini collects the processes that a browser leaves behind.
ENTRYPOINT ["tini", "--", "plainproof"]
# AgentCore Runtime can't set a command, so the default is the one that it needs.
CMD ["worker", "--host", "0.0.0.0", "--port", "8080"]
