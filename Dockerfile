# Builds for linux/amd64 and linux/arm64: Debian has the browser for both.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build \
 && npx esbuild sample-app/main.ts --bundle --format=esm --platform=node --packages=external --outfile=carddemo/dist/main.js \
 && cp -r sample-app/public sample-app/carddemo.yaml* carddemo/ \
 && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      ca-certificates chromium-headless-shell fonts-liberation fonts-noto-cjk fonts-noto-color-emoji tini \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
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
