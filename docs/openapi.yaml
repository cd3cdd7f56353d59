openapi: 3.1.0
info:
  title: Igroteka
  version: "1"
paths: {}
