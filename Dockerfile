# The full image has the compiler that better-sqlite3 needs where it cannot download its binary.
FROM node:22-bookworm AS build
WORKDIR /opt/rapport
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /opt/rapport/package.json /opt/rapport/
COPY --from=build /opt/rapport/node_modules /opt/rapport/node_modules
COPY --from=build /opt/rapport/dist /opt/rapport/dist
COPY --from=build /opt/rapport/templates /opt/rapport/templates
RUN ln -s /opt/rapport/dist/cli/main.js /usr/local/bin/rapport \
  && install -d -o node -g node /workspace /workspace/.rapport /models
USER node
ENV RAPPORT_MODEL_CACHE=/models
WORKDIR /workspace
EXPOSE 4100
ENTRYPOINT ["rapport"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4100"]
