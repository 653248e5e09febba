# CHATMATE_TELEGRAM_TOKEN=... docker compose -f deploy/compose.yaml up -d
name: chatmate
services:
  chatmate:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      - CHATMATE_TELEGRAM_TOKEN
      - CHATMATE_TELEGRAM_API
      - CHATMATE_TELEGRAM_UPLOAD_CHAT
      - CHATMATE_MATRIX_USER
      - CHATMATE_MATRIX_PASSWORD
      - CHATMATE_MATRIX_TOKEN
      - CHATMATE_MATRIX_HOMESERVER
      - CHATMATE_MATRIX_RESET_IDENTITY
      - CHATMATE_ALLOW
      - CHATMATE_OPERATORS
      - CHATMATE_PROXY
    volumes:
      - games:/var/lib/chatmate
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  games:
