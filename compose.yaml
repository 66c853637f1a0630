services:
  crew:
    build: .
    env_file: .env
    volumes:
      - data:/app/data
    restart: unless-stopped
    # The bot finishes the presses under way before it exits.
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
