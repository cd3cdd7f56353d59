openapi: 3.1.0
info:
  title: Igroteka
  version: "1"
  description: >-
    Plays Hive, Dao Shi Xiang and Vasarely Chess. Later releases may add routes, fields, event types and codes, so ignore
    those that you do not know. Routes under /internal/ serve Igroteka's own page and are not promised.
    Times are milliseconds since 1970.
  license: { name: MIT, identifier: MIT }
security: []

paths:
  /api/games:
    post:
      operationId: createGame
      summary: Starts a game.
      security: [{}, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewGame" } } }
      responses:
        "201":
          description: The game's id and its creator's secrets.
          content: { application/json: { schema: { $ref: "#/components/schemas/CreatedGame" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    get:
      operationId: getGame
      summary: Reads a game. Its id is all that a spectator needs.
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/join:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: joinGame
      summary: Takes the empty seat, and so also accepts a challenge by name.
      security: [{}, { playerKey: [] }]
      parameters:
        - name: Idempotency-Key
          in: header
          description: >-
            Makes a retry safe: the same key gets the same token, so make it random and keep it secret.
            A player key does the same.
          schema: { type: string }
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Join" } } }
      responses:
        "200":
          description: The seat and its token.
          content: { application/json: { schema: { $ref: "#/components/schemas/Joined" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/actions:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    post:
      operationId: act
      summary: Plays an action, or a whole turn, and answers once it is stored.
      description: >-
        Checked in this order: 401 without a token; 403 with a wrong one; a repeat of an accepted request succeeds and
        changes nothing; 409 when the game is over or awaits its second player; 403 out of turn; 409 for a stale index
        or version; 422 for an illegal action.
      security: [{ token: [] }, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ActionRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/resign:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    post:
      operationId: resign
      summary: Gives up the game. In a `self` game, the side to act does.
      security: [{ token: [] }, { playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/abort:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    post:
      operationId: abort
      summary: Calls the game off. Either side may, until both have moved.
      security: [{ token: [] }, { playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/offers:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    post:
      operationId: offer
      summary: Makes or answers an offer of a draw, a take-back or a rematch.
      description: One offer waits at a time. With no friend to ask, an offer takes effect at once.
      security: [{ token: [] }, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/OfferRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/invitation:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: readInvitation
      summary: Shows what an invitation offers, and changes nothing. It is a POST so that the invite stays out of logs.
      security: [{}, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Join" } } }
      responses:
        "200":
          description: The terms, and whether the seat can be had.
          content: { application/json: { schema: { $ref: "#/components/schemas/Invitation" } } }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/decline:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    post:
      operationId: declineChallenge
      summary: Says no to a challenge by name, which aborts the game. Its maker withdraws it with `abort`.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { reason: { $ref: "#/components/schemas/DeclineReason" } } }
      responses:
        "200": { $ref: "#/components/responses/Game" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/ratings:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getGameRatings
      summary: Gives the ratings that a rated game left or, until it has counted, its players' present ones.
      responses:
        "200":
          description: Null stands for an empty seat, and for both seats of a casual game.
          content: { application/json: { schema: { $ref: "#/components/schemas/GameRatings" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/awaiting:
    get:
      operationId: listAwaitingGames
      summary: Lists up to 100 games that wait for you, be it for a move, a rematch or an answer to a challenge.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The latest first, and those in which nothing has happened yet last.
          content: { application/json: { schema: { $ref: "#/components/schemas/AwaitingGames" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        default: { $ref: "#/components/responses/Refused" }

  /api/lobby:
    get:
      operationId: getLobby
      summary: Lists up to 50 open challenges and 50 public games in progress.
      security: [{}, { playerKey: [] }]
      responses:
        "200":
          description: The games to join and to watch.
          content: { application/json: { schema: { $ref: "#/components/schemas/Lobby" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/players/{name}:
    parameters: [{ $ref: "#/components/parameters/PlayerName" }]
    get:
      operationId: getPlayer
      summary: Gives an account's ratings.
      responses:
        "200":
          description: The profile.
          content: { application/json: { schema: { $ref: "#/components/schemas/Profile" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/players/{name}/games:
    parameters: [{ $ref: "#/components/parameters/PlayerName" }]
    get:
      operationId: listPlayedGames
      summary: Lists an account's finished public games, the latest first.
      parameters:
        - { name: offset, in: query, schema: { type: integer, minimum: 0, default: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: One page.
          content: { application/json: { schema: { $ref: "#/components/schemas/PlayedGames" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/players/{name}/ratings/{game}:
    parameters: [{ $ref: "#/components/parameters/PlayerName" }, { $ref: "#/components/parameters/GameKind" }]
    get:
      operationId: getRatingHistory
      summary: Gives a rating after each of its last 500 games, the oldest first. With fewer, the starting rating comes first.
      responses:
        "200":
          description: The points of a graph.
          content: { application/json: { schema: { $ref: "#/components/schemas/RatingHistory" } } }
        "404": { $ref: "#/components/responses/NotFound" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/leaders/{game}:
    parameters: [{ $ref: "#/components/parameters/GameKind" }]
    get:
      operationId: getLeaders
      summary: Lists the 100 best players of a game. Settled ratings come before provisional ones.
      responses:
        "200":
          description: The leader board.
          content: { application/json: { schema: { $ref: "#/components/schemas/LeaderBoard" } } }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/record:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getRecord
      summary: Exports a game.
      responses:
        "200":
          description: PGN in UTF-8.
          content: { application/x-chess-pgn: { schema: { type: string } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/events:
    parameters: [{ $ref: "#/components/parameters/Id" }, { $ref: "#/components/parameters/Since" }]
    get:
      operationId: followGame
      summary: A WebSocket that sends the game, and then each event in order.
      description: >-
        It sends a ServerMessage and takes a ClientMessage in each text frame. A problem closes it with 4000 plus the
        status as the code, and the problem's code as the reason; 4404 means that there is no such game. After any
        other close, connect again with `since`.
      x-server-message: { $ref: "#/components/schemas/ServerMessage" }
      x-client-message: { $ref: "#/components/schemas/ClientMessage" }
      responses:
        "101": { description: The socket is open. }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/chat:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getChat
      summary: Reads the chat, which only the game's two players can.
      security: [{ token: [] }, { playerKey: [] }]
      responses:
        "200":
          description: The chat.
          content: { application/json: { schema: { $ref: "#/components/schemas/Chat" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }
    post:
      operationId: writeChat
      summary: Writes a line.
      description: >-
        Refused with 403 `blocked` if either player has blocked the other, and with 429 after 10 lines in 20 seconds.
      security: [{ token: [] }, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewChatLine" } } }
      responses:
        "200":
          description: The chat.
          content: { application/json: { schema: { $ref: "#/components/schemas/Chat" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/games/{id}/chat/settings:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: setChat
      summary: Mutes the opponent in this game, or blocks them in all, or undoes either.
      security: [{ token: [] }, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ChatSettings" } } }
      responses:
        "200":
          description: The chat.
          content: { application/json: { schema: { $ref: "#/components/schemas/Chat" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/Forbidden" }
        "404": { $ref: "#/components/responses/NotFound" }
        "409": { $ref: "#/components/responses/Conflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/blocks:
    get:
      operationId: listBlocks
      summary: Lists the players whom the caller has blocked.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The blocks.
          content: { application/json: { schema: { $ref: "#/components/schemas/Blocks" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        default: { $ref: "#/components/responses/Refused" }
    post:
      operationId: block
      summary: Stops an account from writing to the caller or challenging them.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NamedAccount" } } }
      responses:
        "200":
          description: The blocks.
          content: { application/json: { schema: { $ref: "#/components/schemas/Blocks" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/blocks/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    delete:
      operationId: unblock
      summary: Lifts a block, if the caller has it.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The blocks.
          content: { application/json: { schema: { $ref: "#/components/schemas/Blocks" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        default: { $ref: "#/components/responses/Refused" }

  /api/push:
    get:
      operationId: getPushKey
      summary: Gives the server's public VAPID key.
      responses:
        "200":
          description: The key.
          content: { application/json: { schema: { $ref: "#/components/schemas/PushKey" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/push/subscribe:
    post:
      operationId: subscribe
      summary: Asks for Web Push messages about challenges and correspondence turns, until the key ends.
      description: >-
        The endpoint must be at a known browser's push service. Subscribing again renews it. A message decrypts to JSON
        with a `title` and a `body` in the subscription's language, the `game`'s id, and the `path` of the page to open.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PushSubscription" } } }
      responses:
        "200":
          description: It is subscribed.
          content: { application/json: { schema: { $ref: "#/components/schemas/PushStatus" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/push/unsubscribe:
    post:
      operationId: unsubscribe
      summary: Asks for no more messages at an endpoint.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PushEndpoint" } } }
      responses:
        "200":
          description: It is not subscribed.
          content: { application/json: { schema: { $ref: "#/components/schemas/PushStatus" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/bots:
    get:
      operationId: listBots
      summary: Lists the bots that are online, up to 100.
      responses:
        "200":
          description: The bots.
          content: { application/json: { schema: { $ref: "#/components/schemas/Bots" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/bots/me:
    put:
      operationId: announceBot
      summary: Lists the caller as an online bot for 30 seconds, or with no games takes it off the list.
      description: >-
        The first call marks the account as a bot, for good.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/BotGames" } } }
      responses:
        "200":
          description: The bot.
          content: { application/json: { schema: { $ref: "#/components/schemas/Bot" } } }
        "401": { $ref: "#/components/responses/NoToken" }
        "403": { $ref: "#/components/responses/NoAccount" }
        "409": { $ref: "#/components/responses/PlayedAsPerson" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/bots/local:
    post:
      operationId: signInLocalBot
      summary: Gives a bot on the server's own machine an account with no password, and ends its earlier key.
      description: >-
        Refused with 403 `not-local` for anyone but a direct caller on that machine, and for everyone on a server with a
        public URL or a trusted proxy.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NamedAccount" } } }
      responses:
        "200":
          description: Its name and new key.
          content: { application/json: { schema: { $ref: "#/components/schemas/SignedIn" } } }
        "409": { $ref: "#/components/responses/NameTaken" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/positions:
    post:
      operationId: examinePosition
      summary: Applies the rules to a position and some actions. It stores nothing.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PositionQuery" } } }
      responses:
        "200":
          description: The position after the actions.
          content: { application/json: { schema: { $ref: "#/components/schemas/Position" } } }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/archive:
    get:
      operationId: getArchiveSize
      summary: Counts the archive's games.
      responses:
        "200":
          description: The number of games of each kind.
          content: { application/json: { schema: { $ref: "#/components/schemas/ArchiveSize" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/archive/games:
    get:
      operationId: searchArchive
      summary: Lists the archive's games that fit every given term, the latest first.
      parameters:
        - name: ruleset
          in: query
          description: Only its game counts, unless there is a position, which needs it.
          schema: { $ref: "#/components/schemas/Ruleset" }
        - { $ref: "#/components/parameters/ArchivePosition" }
        - { $ref: "#/components/parameters/ArchiveMoves" }
        - { name: player, in: query, description: A whole name in any letter case., schema: { type: string, maxLength: 200 } }
        - { name: opponent, in: query, schema: { type: string, maxLength: 200 } }
        - { name: from, in: query, schema: { type: string, examples: ["2024", "2024-01", "2024-01-30"] } }
        - { name: to, in: query, description: The last day or month or year to include., schema: { type: string } }
        - name: result
          in: query
          description: "`first` and `second` name the winner. `won` and `lost` are said of `player`."
          schema: { type: string, enum: [first, second, draw, unknown, won, lost] }
        - { name: after, in: query, description: The last page's `next`., schema: { type: integer } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 100, default: 20 } }
      responses:
        "200":
          description: One page.
          content: { application/json: { schema: { $ref: "#/components/schemas/ArchivedGames" } } }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/archive/games/{id}/record:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    get:
      operationId: getArchivedRecord
      summary: Exports a game of the archive.
      responses:
        "200":
          description: PGN in UTF-8.
          content: { application/x-chess-pgn: { schema: { type: string } } }
        "404": { $ref: "#/components/responses/NotFound" }
        default: { $ref: "#/components/responses/Refused" }

  /api/archive/explorer:
    get:
      operationId: exploreArchive
      summary: Lists the turns that the archive's games played in a position, or in any image of it.
      parameters:
        - { name: ruleset, in: query, required: true, schema: { $ref: "#/components/schemas/Ruleset" } }
        - { $ref: "#/components/parameters/ArchivePosition" }
        - { $ref: "#/components/parameters/ArchiveMoves" }
        - name: prefer
          in: query
          description: Legal turns, joined by semicolons, to list in place of others that lead to the same position.
          schema: { type: string }
      responses:
        "200":
          description: The turns in the notation of the position that was given, the most played first.
          content: { application/json: { schema: { $ref: "#/components/schemas/Continuations" } } }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/accounts:
    post:
      operationId: signUp
      summary: Makes an account, and signs this device in to it.
      description: >-
        What a guest's key owns joins the account, and that key then ends. A server that takes no new accounts answers
        403 `registration-closed`.
      security: [{}, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SignUp" } } }
      responses:
        "201":
          description: The device's key, and the recovery code, which is never told again.
          content: { application/json: { schema: { $ref: "#/components/schemas/SignedUp" } } }
        "409": { $ref: "#/components/responses/NameTaken" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/sessions:
    post:
      operationId: signIn
      summary: Gives this device a key of its own that acts for an account.
      description: >-
        What a guest's key owns joins the account, and that key then ends. A wrong name and a wrong password get the same
        answer. After several of them it is 429 `too-many-guesses`, with Retry-After. A banned account gets 403 `banned`.
      security: [{}, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/SignIn" } } }
      responses:
        "201":
          description: The device's key.
          content: { application/json: { schema: { $ref: "#/components/schemas/SignedIn" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        default: { $ref: "#/components/responses/Refused" }
    get:
      operationId: listSessions
      summary: Lists the account's sessions, the latest used first.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The sessions.
          content: { application/json: { schema: { $ref: "#/components/schemas/Sessions" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/sessions/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    delete:
      operationId: endSession
      summary: Ends the session with this id, the `current` one, or all the `others`.
      security: [{ playerKey: [] }]
      responses:
        "204":
          description: Its key, and the seat tokens that it was given, now act for nothing.
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/recoveries:
    post:
      operationId: recoverAccount
      summary: Sets a new password by the recovery code, and ends all earlier sessions.
      security: [{}, { playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Recover" } } }
      responses:
        "201":
          description: The device's key, and the recovery code that replaces the used one.
          content: { application/json: { schema: { $ref: "#/components/schemas/SignedUp" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/account:
    get:
      operationId: getAccount
      summary: Tells whose the caller's key is.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: The account.
          content: { application/json: { schema: { $ref: "#/components/schemas/OwnAccount" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/account/export:
    get:
      operationId: exportAccount
      summary: Gives all that the server keeps of the account.
      security: [{ playerKey: [] }]
      responses:
        "200":
          description: A field for each feature.
          content: { application/json: { schema: { $ref: "#/components/schemas/AccountExport" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/account/password:
    post:
      operationId: changePassword
      summary: Changes the password, and ends the other sessions.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PasswordChange" } } }
      responses:
        "204":
          description: It is changed.
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/account/recovery-code:
    post:
      operationId: replaceRecoveryCode
      summary: Replaces the recovery code.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Confirmation" } } }
      responses:
        "200":
          description: The new code.
          content: { application/json: { schema: { $ref: "#/components/schemas/NewRecoveryCode" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/account/deletion:
    post:
      operationId: deleteAccount
      summary: Deletes the account. Its games under way end, and opponents keep theirs.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Confirmation" } } }
      responses:
        "204":
          description: It is deleted.
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NoAccount" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments:
    post:
      operationId: createTournament
      summary: Makes a tournament, which the caller's account organises.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NewTournament" } } }
      responses:
        "201":
          description: Its id. Its page is at /tournaments/ID.
          content: { application/json: { schema: { $ref: "#/components/schemas/CreatedTournament" } } }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }
    get:
      operationId: listTournaments
      summary: Lists the caller's own tournaments and the listed ones, up to 100 of each.
      security: [{}, { playerKey: [] }]
      responses:
        "200":
          description: The latest first.
          content: { application/json: { schema: { $ref: "#/components/schemas/TournamentList" } } }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getTournament
      summary: Reads a tournament. Its id is all that a spectator needs.
      security: [{}, { playerKey: [] }]
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        default: { $ref: "#/components/responses/Refused" }
    delete:
      operationId: deleteTournament
      summary: Deletes a tournament before its first round. Organiser only.
      security: [{ playerKey: [] }]
      responses:
        "204": { description: It is gone. }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/join:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: joinTournament
      summary: Enters the caller's account, or brings it back after a withdrawal.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Nothing" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/withdraw:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: withdrawFromTournament
      summary: Takes the caller out of the coming rounds.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Nothing" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "401": { $ref: "#/components/responses/NotSignedIn" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/rounds:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: pairRound
      summary: Pairs the next round and starts its games, in one transaction. Organiser only.
      description: >-
        Every board so far must have a result. With `round`, asking again for a round that has been paired succeeds and
        changes nothing.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/RoundRequest" } } }
      responses:
        "201": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/names:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: addNames
      summary: Adds players with no account, all or none. Organiser only.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NamesRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/presence:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: setPresence
      summary: Takes a player out of the coming rounds, or brings one back. Organiser only.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/PresenceRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/entries:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: setEntries
      summary: Says whether new players may join by themselves. Organiser only.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/EntriesRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/results:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: enterResult
      summary: Enters or corrects a result. Organiser only.
      description: >-
        A game that is still going on is called off, unrated.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/ResultRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/no-shows:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: forfeitNoShows
      summary: Forfeits a round's games in which the two have not both moved. Organiser only.
      description: >-
        The player who is to move loses, and is withdrawn.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/NoShowsRequest" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/end:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    post:
      operationId: endTournament
      summary: Ends a tournament between rounds. Organiser only.
      security: [{ playerKey: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Nothing" } } }
      responses:
        "200": { $ref: "#/components/responses/Tournament" }
        "403": { $ref: "#/components/responses/NotAllowed" }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "409": { $ref: "#/components/responses/TournamentConflict" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/record:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getTournamentRecord
      summary: Gives the games as PGN, up to 2,500 of them.
      parameters: [{ name: round, in: query, description: Only this round., schema: { type: integer, minimum: 1 } }]
      responses:
        "200":
          description: The games.
          content: { application/x-chess-pgn: { schema: { type: string } } }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        "422": { $ref: "#/components/responses/Unprocessable" }
        default: { $ref: "#/components/responses/Refused" }

  /api/tournaments/{id}/standings:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      operationId: getStandingsCsv
      summary: Gives the standings and the cross table as CSV.
      parameters:
        - name: separator
          in: query
          description: With semicolons, decimals have a comma.
          schema: { type: string, enum: [comma, semicolon], default: comma }
      responses:
        "200":
          description: UTF-8, with a byte order mark.
          content: { text/csv: { schema: { type: string } } }
        "404": { $ref: "#/components/responses/NoSuchPart" }
        default: { $ref: "#/components/responses/Refused" }

  /api/openapi.yaml:
    get:
      operationId: getOpenApi
      summary: Gives this document.
      responses:
        "200":
          description: This document.
          content: { application/yaml: { schema: { type: string } } }
        default: { $ref: "#/components/responses/Refused" }

  /health:
    get:
      operationId: getHealth
      summary: Answers 200 when the node can serve, and otherwise 503.
      responses:
        "200":
          description: The node and its database work.
          content:
            application/json:
              schema: { type: object, required: [status], properties: { status: { const: ok } } }
        default: { $ref: "#/components/responses/Refused" }

  /metrics:
    get:
      operationId: getMetrics
      summary: Gives this node's metrics.
      responses:
        "200":
          description: Prometheus text.
          content: { text/plain: { schema: { type: string } } }
        default: { $ref: "#/components/responses/Refused" }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A seat's token. When it is sent, a player key gives no seat.
    playerKey:
      type: apiKey
      in: header
      name: Igroteka-Player
      description: >-
        A random secret of your own making, 22 to 128 characters of A-Z, a-z, 0-9, - and _. It acts for every seat that
        was taken with it. Signing up or in gives a key that acts for an account.

  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string } }
    PlayerName: { name: name, in: path, required: true, description: In any letter case., schema: { type: string } }
    GameKind: { name: game, in: path, required: true, schema: { type: string, enum: [hive, dao, vasarely] } }
    ArchivePosition:
      { name: position, in: query, description: A position string or a Hive GameString., schema: { type: string } }
    ArchiveMoves:
      name: moves
      in: query
      description: Turns to play from the position, or from the start, joined by semicolons.
      schema: { type: string }
    Since:
      name: since
      in: query
      description: A version. The game then has the newer `events` in place of `actions`.
      schema: { type: integer, minimum: 0 }

  responses:
    Game:
      description: The game.
      content: { application/json: { schema: { $ref: "#/components/schemas/Game" } } }
    NoToken:
      description: Neither a token nor a player key was sent.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Forbidden:
      description: The token or the invite is wrong, it is not your turn, or this is not for you to do.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotSignedIn:
      description: No key was sent, or the name, password or recovery code is wrong.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NoAccount:
      description: The key is a guest's.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NameTaken:
      description: An account has that name in some letter case, or one that looks like it.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Tournament:
      description: The tournament.
      content: { application/json: { schema: { $ref: "#/components/schemas/Tournament" } } }
    NotAllowed:
      description: This needs an account or the organiser, or the organiser has removed the caller.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NoSuchPart:
      description: There is no such tournament, entrant or board.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TournamentConflict:
      description: The tournament, as it now stands, does not allow this.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotFound:
      description: There is no such game or player.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Conflict:
      description: The game, as it now stands, does not allow this.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    PlayedAsPerson:
      description: The account has finished a game as a person, so it cannot become a bot.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unprocessable:
      description: A value is out of range or breaks a rule, whose own code the problem carries.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Refused:
      description: >-
        What any route may answer: 400 for a malformed request, 401 for a key whose session has ended, 403 for a foreign
        Host or Origin, 413 for too large a body, 415 for one that is not JSON, and 429 or 503 with Retry-After.
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }

  schemas:
    Side: { type: string, enum: [first, second] }
    SideOrNull: { type: [string, "null"], enum: [first, second, null] }
    Opponent: { type: string, enum: [computer, friend, self] }
    OfferKind: { type: string, enum: [draw, take-back, rematch] }
    Ruleset: { type: string, examples: ["hive:mlp,tournament", dao, vasarely] }
    Name: { type: string, maxLength: 40 }

    AccountName: { type: string, description: "2 to 20 letters, digits, `_` and `-`." }
    Password: { type: string, description: 8 to 256 characters. }
    Device:
      type: string
      description: >-
        A random secret that this device keeps. Once it has signed in to an account, others' wrong passwords never make
        it wait there.

    SignUp:
      type: object
      required: [name, password]
      properties:
        name: { $ref: "#/components/schemas/AccountName" }
        password: { $ref: "#/components/schemas/Password" }
        bot: { type: boolean, default: false, description: "Marks the account as a program's, for good." }
        device: { $ref: "#/components/schemas/Device" }

    SignIn:
      type: object
      required: [name, password]
      properties:
        name: { type: string, description: In any letter case. }
        password: { type: string }
        device: { $ref: "#/components/schemas/Device" }

    Recover:
      type: object
      required: [name, recoveryCode, password]
      properties:
        name: { type: string }
        recoveryCode: { type: string }
        password: { $ref: "#/components/schemas/Password" }
        device: { $ref: "#/components/schemas/Device" }

    SignedIn:
      type: object
      required: [name, key]
      properties:
        name: { type: string }
        key: { type: string, description: Send it as Igroteka-Player. }

    SignedUp:
      type: object
      required: [name, key, recoveryCode]
      properties:
        name: { type: string }
        key: { type: string, description: Send it as Igroteka-Player. }
        recoveryCode: { type: string }

    Confirmation:
      type: object
      required: [password]
      properties:
        password: { type: string }

    PasswordChange:
      type: object
      required: [password, newPassword]
      properties:
        password: { type: string }
        newPassword: { $ref: "#/components/schemas/Password" }

    NewRecoveryCode:
      type: object
      required: [recoveryCode]
      properties:
        recoveryCode: { type: string }

    OwnAccount:
      type: object
      required: [name, bot, createdAt]
      properties:
        name: { type: string }
        bot: { type: boolean }
        createdAt: { type: integer }

    Session:
      type: object
      required: [id, device, createdAt, usedAt, current]
      properties:
        id: { type: string }
        device: { type: string, examples: ["Firefox, Android"], description: Empty when it is not known. }
        createdAt: { type: integer }
        usedAt: { type: integer, description: To within an hour. }
        current: { type: boolean }

    Sessions:
      type: object
      required: [sessions]
      properties:
        sessions: { type: array, items: { $ref: "#/components/schemas/Session" } }

    AccountExport:
      type: object
      required: [account, sessions, games, analyses, progress]
      properties:
        account: { $ref: "#/components/schemas/OwnAccount" }
        sessions: { type: array, items: { $ref: "#/components/schemas/Session" } }
        games: { type: array, description: Each has its `id` and `pgn`. }
        analyses: { type: array, description: Each has its `id` and `pgn`. }
        progress: { type: object, description: The lessons and puzzles of each game. }
      additionalProperties: true

    TimeControl:
      type: object
      anyOf: [{ required: [initialSeconds] }, { required: [daysPerTurn] }]
      properties:
        initialSeconds: { type: integer, minimum: 1, maximum: 10800 }
        incrementSeconds: { type: integer, minimum: 0, maximum: 180, default: 0 }
        daysPerTurn: { type: integer, minimum: 1, maximum: 14, description: "For correspondence, in place of both." }

    NewGame:
      type: object
      required: [ruleset, opponent]
      properties:
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        opponent: { $ref: "#/components/schemas/Opponent" }
        level: { type: integer, minimum: 1, maximum: 8, default: 3 }
        thinkSeconds:
          type: integer
          minimum: 1
          maximum: 60
          description: >-
            For the computer at level 8 only: its time for a turn, or less if its clock is short. Without it, level 8
            manages a live clock itself, and with no such clock it takes 3 seconds.
        side: { type: string, enum: [first, second, random], default: first }
        position: { type: string, description: A position string to start from. }
        name: { $ref: "#/components/schemas/Name" }
        clock: { $ref: "#/components/schemas/TimeControl" }
        open:
          type: boolean
          default: false
          description: Lists a `friend` game on the home page, where anyone may join it without the invite.
        rated:
          type: boolean
          default: false
          description: Only for a `friend` game with no `position`. Both players must be signed in.
        challenge: { type: string, description: "The name of the one account that may join this `friend` game." }

    CreatedGame:
      type: object
      required: [id, token, side]
      properties:
        id: { type: string }
        token: { type: string, description: "Acts for `side`, and in a `self` game for both." }
        side: { $ref: "#/components/schemas/Side" }
        invite: { type: string, description: Only in a `friend` game. }
        link: { type: string, description: "The invitation for a browser, `SITE/join/ID#INVITE`. Only with `invite`." }

    Join:
      type: object
      properties:
        invite: { type: string, description: Needed unless the game is open or you were challenged by name. }
        name: { $ref: "#/components/schemas/Name" }

    Joined:
      type: object
      required: [token, side]
      properties:
        token: { type: string }
        side: { $ref: "#/components/schemas/Side" }

    DeclineReason:
      type: string
      enum: [unstated, ruleset, clock, position, rated, busy]
      description: The term of a challenge that did not suit.

    GameTimeControl:
      type: [object, "null"]
      required: [initialSeconds, incrementSeconds]
      properties:
        initialSeconds: { type: integer }
        incrementSeconds: { type: integer }
        daysPerTurn: { type: integer, description: "Only by correspondence, where `initialSeconds` is a turn's time." }

    Invitation:
      type: object
      required: [status, ruleset, side, host, clock, start, rated, challenge]
      properties:
        status: { type: string, enum: [open, taken, cancelled, mine] }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        side: { $ref: "#/components/schemas/Side", description: "The side that the invited player gets." }
        host: { $ref: "#/components/schemas/Player" }
        clock: { $ref: "#/components/schemas/GameTimeControl" }
        start: { type: [string, "null"], description: "The first position, unless it is the standard one." }
        rated: { type: boolean }
        challenge: { type: boolean, description: "Whether it is a challenge by name." }

    AwaitingGames:
      type: object
      required: [games]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/AwaitingGame" } }

    AwaitingGame:
      type: object
      required: [id, ruleset, reason, side, opponent, rated, clock, start, version]
      properties:
        id: { type: string }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        reason: { type: string, enum: [your-turn, challenged, rematch-offered] }
        side: { $ref: "#/components/schemas/Side", description: "Your side." }
        opponent: { $ref: "#/components/schemas/Player" }
        rated: { type: boolean }
        clock: { $ref: "#/components/schemas/GameTimeControl" }
        start: { type: [string, "null"], description: "The first position, unless it is the standard one." }
        version: { type: integer }

    Lobby:
      type: object
      required: [challenges, live]
      properties:
        challenges: { type: array, items: { $ref: "#/components/schemas/OpenChallenge" } }
        live: { type: array, items: { $ref: "#/components/schemas/LiveGame" } }

    Entrant:
      type: object
      required: [player, rating]
      properties:
        player: { $ref: "#/components/schemas/Player" }
        rating: { oneOf: [{ $ref: "#/components/schemas/Rating" }, { type: "null" }], description: "Null before a first rated game." }

    OpenChallenge:
      type: object
      required: [id, ruleset, side, host, hostPresent, clock, rated, createdAt, mine]
      properties:
        id: { type: string }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        side: { $ref: "#/components/schemas/Side", description: "The side that whoever joins gets." }
        host: { $ref: "#/components/schemas/Entrant" }
        hostPresent: { type: boolean }
        clock: { $ref: "#/components/schemas/GameTimeControl" }
        rated: { type: boolean }
        createdAt: { type: integer, format: int64 }
        mine: { type: boolean }

    LiveGame:
      type: object
      required: [id, ruleset, first, second, clock, rated, updatedAt]
      properties:
        id: { type: string }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        first: { $ref: "#/components/schemas/Entrant" }
        second: { $ref: "#/components/schemas/Entrant" }
        clock: { $ref: "#/components/schemas/GameTimeControl" }
        rated: { type: boolean }
        updatedAt: { type: integer, format: int64 }

    Rating:
      type: object
      description: Glicko-2, to two decimal places.
      required: [rating, deviation, games, provisional]
      properties:
        rating: { type: number }
        deviation: { type: number }
        games: { type: integer }
        provisional: { type: boolean, description: "True while the deviation is over 110." }

    Profile:
      type: object
      required: [name, bot, ratings]
      properties:
        name: { type: string }
        bot: { type: boolean }
        ratings: { type: object, additionalProperties: { $ref: "#/components/schemas/Rating" }, description: "One for each game." }

    GameRating:
      type: [object, "null"]
      required: [rating, provisional, change]
      properties:
        rating: { type: number }
        provisional: { type: boolean }
        change: { type: [number, "null"], description: "Null until the game has counted." }

    GameRatings:
      type: object
      required: [first, second]
      properties:
        first: { $ref: "#/components/schemas/GameRating" }
        second: { $ref: "#/components/schemas/GameRating" }

    PlayedGames:
      type: object
      required: [games, next]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/PlayedGame" } }
        next: { type: [integer, "null"], description: "The offset of the next page." }

    PlayedGame:
      type: object
      required: [id, ruleset, side, opponent, outcome, endedAt, rating]
      properties:
        id: { type: string }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        side: { $ref: "#/components/schemas/Side" }
        opponent: { $ref: "#/components/schemas/Player" }
        outcome: { $ref: "#/components/schemas/Outcome" }
        endedAt: { type: integer, format: int64 }
        rating: { $ref: "#/components/schemas/GameRating", description: "Null in a casual game." }

    RatingHistory:
      type: object
      required: [points]
      properties:
        points: { type: array, items: { $ref: "#/components/schemas/RatingPoint" } }

    RatingPoint:
      type: object
      required: [at, rating]
      properties:
        at: { type: integer, format: int64 }
        rating: { type: number }

    LeaderBoard:
      type: object
      required: [leaders]
      properties:
        leaders: { type: array, items: { $ref: "#/components/schemas/Leader" } }

    Leader:
      type: object
      required: [name, bot, rating]
      properties:
        name: { type: string }
        bot: { type: boolean }
        rating: { $ref: "#/components/schemas/Rating" }

    NewChatLine:
      type: object
      required: [text]
      properties:
        text: { type: string, description: 1 to 500 characters once trimmed. It is plain text. }

    ChatSettings:
      type: object
      properties:
        muted: { type: boolean }
        blocked: { type: boolean }

    ChatLine:
      type: object
      required: [number, side, text, at]
      properties:
        number: { type: integer }
        side: { $ref: "#/components/schemas/Side" }
        text: { type: string, maxLength: 500 }
        at: { type: integer }

    Chat:
      type: object
      required: [lines, muted, blocked]
      properties:
        lines:
          type: array
          description: Without the opponent's, while they are muted or blocked.
          items: { $ref: "#/components/schemas/ChatLine" }
        muted: { type: boolean }
        blocked: { type: boolean, description: Whether the caller has blocked the opponent. }

    NamedAccount:
      type: object
      required: [name]
      properties:
        name: { type: string }

    Block:
      type: object
      required: [id, name, account]
      properties:
        id: { type: string }
        name: { type: [string, "null"] }
        account: { type: boolean, description: False for a guest. }

    Blocks:
      type: object
      required: [blocks]
      properties:
        blocks: { type: array, items: { $ref: "#/components/schemas/Block" } }

    PushKey:
      type: object
      required: [publicKey]
      properties:
        publicKey: { type: string, description: "The browser's `applicationServerKey`, in base64url." }

    PushEndpoint:
      type: object
      required: [endpoint]
      properties:
        endpoint: { type: string }

    PushSubscription:
      type: object
      required: [endpoint, keys, language]
      properties:
        endpoint: { type: string, maxLength: 2048 }
        keys:
          type: object
          required: [p256dh, auth]
          properties:
            p256dh: { type: string }
            auth: { type: string }
        language: { type: string, enum: [en, ru] }

    PushStatus:
      type: object
      required: [subscribed]
      properties:
        subscribed: { type: boolean }

    BotGames:
      type: object
      required: [games]
      properties:
        games: { type: array, items: { type: string, examples: [hive, dao, vasarely] } }

    Bot:
      type: object
      required: [name, games]
      properties:
        name: { type: string }
        games: { type: array, items: { type: string } }

    Bots:
      type: object
      required: [bots]
      properties:
        bots: { type: array, items: { $ref: "#/components/schemas/Bot" } }

    ActionRequest:
      type: object
      required: [index, action]
      properties:
        index: { type: integer, description: The number of actions so far. }
        action: { type: string, description: "One action, or several of one turn joined by commas, all or nothing." }
        version: { type: integer, description: "The version that you saw, as a guard against take-backs." }

    OfferRequest:
      type: object
      required: [kind, step]
      properties:
        kind: { $ref: "#/components/schemas/OfferKind" }
        step: { type: string, enum: [make, accept, decline], description: Declining your own offer withdraws it. }
        version: { type: integer, description: The version that you saw. }

    Nothing: { type: object }
    PairingSystem: { type: string, enum: [swiss, round-robin] }
    TournamentStatus: { type: string, enum: [registering, playing, finished] }
    EntrantPresence:
      type: string
      enum: [active, withdrawn, removed]
      description: A withdrawn player may join again. Only the organiser can bring back a removed one.
    BoardResult:
      type: string
      enum: [first-wins, draw, second-wins, first-wins-by-forfeit, second-wins-by-forfeit, both-forfeit]

    NewTournament:
      type: object
      required: [name, ruleset, system]
      properties:
        name: { type: string, minLength: 1, maxLength: 80 }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        system: { $ref: "#/components/schemas/PairingSystem" }
        rounds: { type: [integer, "null"], description: "From 1 to 30, and needed for a Swiss. A round robin has as many as its players need." }
        clock: { oneOf: [{ $ref: "#/components/schemas/TimeControl" }, { type: "null" }] }
        rated: { type: boolean, default: false }
        gamesPerPairing: { type: integer, enum: [1, 2], default: 1, description: "Two are played with the sides swapped." }
        overTheBoard: { type: boolean, default: false, description: "No game is started on the server." }
        listed: { type: boolean, default: false, description: "Everyone finds it in the list." }

    CreatedTournament:
      type: object
      required: [id]
      properties:
        id: { type: string }

    TournamentSettings:
      type: object
      required: [name, ruleset, system, rounds, clock, rated, gamesPerPairing, overTheBoard, listed]
      properties:
        name: { type: string }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        system: { $ref: "#/components/schemas/PairingSystem" }
        rounds: { type: [integer, "null"], description: "Null in a round robin." }
        clock: { $ref: "#/components/schemas/GameTimeControl" }
        rated: { type: boolean }
        gamesPerPairing: { type: integer }
        overTheBoard: { type: boolean }
        listed: { type: boolean }

    Tournament:
      type: object
      required: [id, revision, settings, status, organiser, entriesOpen, plannedRounds, rounds, standings, organising, me]
      properties:
        id: { type: string }
        revision: { type: integer, description: "Grows with every change." }
        settings: { $ref: "#/components/schemas/TournamentSettings" }
        status: { $ref: "#/components/schemas/TournamentStatus" }
        organiser: { type: [string, "null"], description: "A name, or null once that account is deleted." }
        entriesOpen: { type: boolean }
        plannedRounds: { type: integer }
        rounds: { type: array, items: { type: array, items: { $ref: "#/components/schemas/TournamentPairing" } } }
        standings: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        organising: { type: boolean, description: "Whether the caller is the organiser." }
        me: { type: [integer, "null"], description: "The caller's id in the standings." }

    TournamentPairing:
      type: object
      required: [board, first, second, firstId, secondId, game, result, ruled]
      properties:
        board: { type: integer }
        first: { type: string }
        second: { type: [string, "null"], description: "Null for a bye." }
        firstId: { type: integer }
        secondId: { type: [integer, "null"] }
        game: { type: [string, "null"], description: "The game's id. Null for a bye, and on a real board." }
        result: { oneOf: [{ $ref: "#/components/schemas/BoardResult" }, { type: "null" }] }
        ruled: { type: boolean, description: "Whether the result is the organiser's." }

    Standing:
      type: object
      required: [rank, id, name, kind, presence, points, buchholz, sonnebornBerger]
      properties:
        rank: { type: integer }
        id: { type: integer, description: "The entrant's id in this tournament." }
        name: { type: string }
        kind: { type: string, enum: [account, bot, guest, deleted] }
        presence: { $ref: "#/components/schemas/EntrantPresence" }
        points: { type: number }
        buchholz: { type: number }
        sonnebornBerger: { type: number }

    TournamentList:
      type: object
      required: [mine, listed]
      properties:
        mine: { type: array, items: { $ref: "#/components/schemas/ListedTournament" } }
        listed: { type: array, items: { $ref: "#/components/schemas/ListedTournament" } }

    ListedTournament:
      type: object
      required: [id, settings, createdAt, status, roundsPaired, players]
      properties:
        id: { type: string }
        settings: { $ref: "#/components/schemas/TournamentSettings" }
        createdAt: { type: integer }
        status: { $ref: "#/components/schemas/TournamentStatus" }
        roundsPaired: { type: integer }
        players: { type: integer }

    RoundRequest:
      type: object
      properties:
        round: { type: integer, description: "The number of the round to pair." }

    NamesRequest:
      type: object
      required: [names]
      properties:
        names: { type: array, items: { $ref: "#/components/schemas/Name" } }

    PresenceRequest:
      type: object
      required: [id, presence]
      properties:
        id: { type: integer }
        presence: { $ref: "#/components/schemas/EntrantPresence" }

    EntriesRequest:
      type: object
      required: [open]
      properties:
        open: { type: boolean }

    ResultRequest:
      type: object
      description: To correct a result, give the present one as `replaces`.
      required: [round, board, result]
      properties:
        round: { type: integer }
        board: { type: integer }
        result: { $ref: "#/components/schemas/BoardResult" }
        replaces: { oneOf: [{ $ref: "#/components/schemas/BoardResult" }, { type: "null" }] }

    NoShowsRequest:
      type: object
      required: [round]
      properties:
        round: { type: integer }

    ArchiveSize:
      type: object
      required: [games]
      properties:
        games: { type: object, additionalProperties: { type: integer }, description: By the game's id. }

    ArchivedGames:
      type: object
      required: [games, next, similarPlayers, similarOpponents]
      properties:
        games: { type: array, items: { $ref: "#/components/schemas/ArchivedGame" } }
        next: { type: [integer, "null"], description: The `after` of the next page. }
        similarPlayers:
          { type: array, items: { type: string }, description: Names that contain a `player` that nobody is. }
        similarOpponents: { type: array, items: { type: string }, description: The same for `opponent`. }

    ArchivedGame:
      type: object
      description: A tag that the record lacks is empty.
      required: [id, ruleset, first, second, event, date, turns, outcome, reachedAfter]
      properties:
        id: { type: integer }
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        first: { type: string }
        second: { type: string }
        event: { type: string }
        date: { type: string, examples: ["2024.01.30"] }
        turns: { type: integer }
        outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
        reachedAfter: { type: [integer, "null"], description: The turns that led to the position searched for. }

    Tally:
      type: object
      description: Games that each side won, that were drawn, and that have no result.
      required: [first, second, draw, unknown]
      properties:
        { first: { type: integer }, second: { type: integer }, draw: { type: integer }, unknown: { type: integer } }

    Continuations:
      type: object
      required: [games, turns]
      properties:
        games: { $ref: "#/components/schemas/Tally", description: All that reached the position. }
        turns: { type: array, items: { $ref: "#/components/schemas/PlayedTurn" } }

    PlayedTurn:
      type: object
      required: [turn, label, side, games, score]
      properties:
        turn: { type: string, description: In notation. }
        label: { type: string, description: As a record spells it. }
        side: { $ref: "#/components/schemas/Side" }
        games: { $ref: "#/components/schemas/Tally" }
        score: { type: [number, "null"], description: The share of the points that the turn's player took. }

    PositionQuery:
      type: object
      required: [ruleset]
      properties:
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        position: { type: string }
        actions: { type: array, items: { type: string }, description: Each is one action or a whole turn. }

    Outcome:
      type: object
      required: [winner, reason]
      properties:
        winner: { $ref: "#/components/schemas/SideOrNull" }
        reason: { type: string, examples: [checkmate, repetition, resignation, agreement, time, aborted] }

    View:
      type: object
      description: What a board needs to be drawn. Only `position` is promised; the rest follows Igroteka's own page.
      required: [position]
      properties:
        position: { type: string, description: The position string. }
      additionalProperties: true

    Position:
      type: object
      required: [ruleset, toAct, legal, outcome, view, repeating]
      properties:
        ruleset: { $ref: "#/components/schemas/Ruleset" }
        toAct: { $ref: "#/components/schemas/SideOrNull", description: Null after the end. }
        legal: { type: array, items: { type: string }, description: Single actions in notation. }
        outcome: { oneOf: [{ $ref: "#/components/schemas/Outcome" }, { type: "null" }] }
        view: { $ref: "#/components/schemas/View" }
        repeating: { type: array, items: { type: string }, description: The legal actions that draw by repetition. }

    Player:
      type: [object, "null"]
      description: Null is the seat that awaits a friend.
      required: [name, level, thinkSeconds, account, bot]
      properties:
        name: { type: [string, "null"] }
        level: { type: [integer, "null"], description: Set for the computer alone. }
        thinkSeconds: { type: [integer, "null"], description: "Level 8's time for a turn, unless it manages its clock." }
        account: { type: boolean, description: "Whether the name is an account's. A guest may type any name." }
        bot: { type: boolean }

    Clock:
      type: [object, "null"]
      required: [initialSeconds, incrementSeconds, daysPerTurn, millis, running, now]
      properties:
        initialSeconds: { type: integer }
        incrementSeconds: { type: integer }
        daysPerTurn: { type: [integer, "null"], description: "By correspondence, each turn starts with this long." }
        millis:
          type: object
          description: What each side had left at `now`.
          required: [first, second]
          properties: { first: { type: integer }, second: { type: integer } }
        running: { $ref: "#/components/schemas/SideOrNull", description: Null until both sides have moved. }
        now: { type: integer, format: int64 }

    Offer:
      type: [object, "null"]
      required: [kind, by]
      properties:
        kind: { $ref: "#/components/schemas/OfferKind" }
        by: { $ref: "#/components/schemas/Side" }

    ClosedOffer:
      type: [object, "null"]
      description: The last offer that was not granted. It is kept until its maker next acts or offers.
      required: [kind, by, fate]
      properties:
        kind: { $ref: "#/components/schemas/OfferKind" }
        by: { $ref: "#/components/schemas/Side" }
        fate: { type: string, enum: [declined, withdrawn, lapsed] }

    GameState:
      allOf: [{ $ref: "#/components/schemas/Position" }]
      required: [id, version, index, opponent, status, createdAt, start, players, clock, canAbort, offer, offersLeft,
                 closedOffer, rematch, rated, tournament, challenge]
      properties:
        id: { type: string }
        version: { type: integer, description: The number of events so far. }
        index: { type: integer, description: The number of actions so far. }
        opponent: { $ref: "#/components/schemas/Opponent" }
        status: { type: string, enum: [waiting, playing, over] }
        createdAt: { type: integer, format: int64 }
        start: { type: [string, "null"], description: "The first position, unless it is the ruleset's own." }
        players:
          type: object
          required: [first, second]
          properties:
            first: { $ref: "#/components/schemas/Player" }
            second: { $ref: "#/components/schemas/Player" }
        rated: { type: boolean }
        tournament: { type: [string, "null"], description: The id of the tournament that paired it. }
        challenge:
          type: [object, "null"]
          description: A challenge by name that has not been accepted.
          required: [to, declined]
          properties:
            to: { $ref: "#/components/schemas/Player" }
            declined: { oneOf: [{ $ref: "#/components/schemas/DeclineReason" }, { type: "null" }] }
        clock: { $ref: "#/components/schemas/Clock" }
        canAbort: { type: boolean, description: "True until both sides have moved, except in a tournament." }
        offer: { $ref: "#/components/schemas/Offer" }
        offersLeft:
          type: object
          description: How many more offers each side may make before the next action.
          required: [first, second]
          properties: { first: { type: integer }, second: { type: integer } }
        closedOffer: { $ref: "#/components/schemas/ClosedOffer" }
        rematch:
          type: [string, "null"]
          description: The id of the next game, in which the same tokens hold. It is null again once that is deleted.

    Game:
      allOf: [{ $ref: "#/components/schemas/GameState" }]
      oneOf: [{ required: [actions] }, { required: [events] }]
      properties:
        actions: { type: array, items: { type: string }, description: Single actions in notation. }
        events: { type: array, items: { $ref: "#/components/schemas/Event" } }

    Event:
      type: object
      required: [type, version, at]
      properties:
        version: { type: integer }
        at: { type: integer, format: int64 }
      oneOf:
        - required: [side, name]
          properties:
            type: { const: join }
            side: { $ref: "#/components/schemas/Side" }
            name: { type: [string, "null"] }
        - description: An action that ends the game by the rules has no `end` event after it.
          required: [side, index, action]
          properties:
            type: { const: action }
            side: { $ref: "#/components/schemas/Side" }
            index: { type: integer }
            action: { type: string, description: "One action, or several of one turn joined by commas." }
        - required: [index]
          properties:
            type: { const: take-back }
            index: { type: integer, description: The number of actions that remain. }
        - required: [side, kind]
          properties:
            type: { enum: [offer, decline] }
            side: { $ref: "#/components/schemas/Side" }
            kind: { $ref: "#/components/schemas/OfferKind" }
        - description: It ends the game as `aborted`.
          required: [cause]
          properties:
            type: { const: decline-challenge }
            cause: { $ref: "#/components/schemas/DeclineReason" }
        - required: [outcome]
          properties:
            type: { const: end }
            outcome: { $ref: "#/components/schemas/Outcome" }
        - required: [rematch]
          properties:
            type: { const: rematch }
            rematch: { type: string }

    ServerMessage:
      type: object
      required: [type, version]
      oneOf:
        - description: The first message.
          allOf: [{ $ref: "#/components/schemas/Game" }]
          properties: { type: { const: game } }
        - description: An event, with the game as it left it.
          allOf: [{ $ref: "#/components/schemas/Event" }]
          required: [game]
          properties: { game: { $ref: "#/components/schemas/GameState" } }
        - description: The chat has changed, so read it again. Sent only to a player, after `hello`.
          properties:
            type: { const: chat }
            version: { type: integer }
        - description: Sent only after `hello`.
          required: [present]
          properties:
            type: { const: presence }
            version: { type: integer }
            present:
              type: object
              required: [first, second]
              properties: { first: { type: boolean }, second: { type: boolean } }
        - description: The answer to `ping`.
          properties: { type: { const: pong }, version: { type: integer } }

    ClientMessage:
      type: object
      description: "`hello` marks the seats of a token or a player key as present, and asks for `presence` messages."
      required: [type]
      properties:
        type: { type: string, enum: [hello, ping] }
        token: { type: string }
        player: { type: string }

    Problem:
      type: object
      description: RFC 9457.
      required: [type, status, title, detail, code, cells]
      properties:
        type: { type: string }
        status: { type: integer }
        title: { type: string }
        detail: { type: string, description: One line of English. }
        code: { type: string, description: "A stable name for the cause, such as `stale` or `splits-hive`." }
        cells: { type: array, items: { type: string }, description: The cells that show the fault on the board. }
