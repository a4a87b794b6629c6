# Build it in a folder that has the packed server, kostky-server-*.tgz, and your kostky.config.mjs.
FROM node:22-slim
WORKDIR /app
COPY kostky-server-*.tgz ./
RUN npm install ./kostky-server-*.tgz && rm kostky-server-*.tgz && install -d -o node -m 700 /data
COPY kostky.config.mjs ./
USER node
VOLUME /data
EXPOSE 8787
ENTRYPOINT ["node_modules/.bin/kostky-server", "--host", "0.0.0.0", "--data", "/data", "--config", "kostky.config.mjs"]
