# Igroteka behind Caddy, which gets and renews its HTTPS certificate. See docs/hosting.md.
name: igroteka

services:
  igroteka:
    build: .
    restart: unless-stopped
    environment:
      IGROTEKA_PUBLIC_URL: https://${IGROTEKA_DOMAIN:?name the site in .env, as in IGROTEKA_DOMAIN=games.example.org}
      # The private ranges that Docker takes its networks from. No port is published, so only Caddy calls from there.
      IGROTEKA_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
      IGROTEKA_CLOSE_REGISTRATION: ${IGROTEKA_CLOSE_REGISTRATION:-no}
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  caddyfile:
    content: |
      ${IGROTEKA_DOMAIN} {
        header Strict-Transport-Security max-age=31536000
        reverse_proxy igroteka:8080
      }

volumes:
  data:
  certificates:
