# yaml-language-server: $schema=../.rapport/schemas/agent.json

name: Mei
