package org.igroteka.server.push;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.igroteka.server.Fixtures;
import org.igroteka.server.base.Json;

/** A push service on loopback with a browser behind it. It decrypts by RFC 8291, sharing no code with the sender. */
final class StandInService implements AutoCloseable {
    private static final int POINT_BYTES = 65;
    private static final byte[] SECRET = "sixteen bytes!!!".getBytes(UTF_8);

    record Delivery(Headers headers, ByteBuffer body) {}

    private final HttpServer http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, BlockingQueue<Delivery>> inboxes = new ConcurrentHashMap<>();
    private final KeyPair browser;

    /** The endpoint {@code gone} answers 410, and {@code moved} redirects to {@code elsewhere}. */
    StandInService() throws IOException, GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        browser = generator.generateKeyPair();
        http.createContext("/", exchange -> {
            String name = exchange.getRequestURI().getPath().substring(1);
            inbox(name)
                    .add(new Delivery(
                            exchange.getRequestHeaders(),
                            ByteBuffer.wrap(exchange.getRequestBody().readAllBytes())));
            exchange.getResponseHeaders().add("Location", endpoint("elsewhere"));
            exchange.sendResponseHeaders(Map.of("gone", 410, "moved", 307).getOrDefault(name, 201), -1);
            exchange.close();
        });
        http.start();
    }

    String endpoint(String name) {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/" + name;
    }

    Map<String, Object> subscription(String name, String language) {
        Base64.Encoder base64 = Base64.getUrlEncoder().withoutPadding();
        Map<String, String> keys =
                Map.of("p256dh", base64.encodeToString(point()), "auth", base64.encodeToString(SECRET));
        return Map.of("endpoint", endpoint(name), "keys", keys, "language", language);
    }

    BlockingQueue<Delivery> inbox(String name) {
        return inboxes.computeIfAbsent(name, key -> new LinkedBlockingQueue<>());
    }

    Delivery next(String name) throws InterruptedException {
        Delivery delivery = inbox(name).poll(Fixtures.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        assertThat(delivery).as("a message for " + name).isNotNull();
        return delivery;
    }

    JsonNode decrypt(Delivery delivery) throws GeneralSecurityException {
        byte[] body = new byte[delivery.body().remaining()];
        delivery.body().get(0, body);
        byte[] salt = Arrays.copyOf(body, 16);
        byte[] sender = Arrays.copyOfRange(body, 21, 21 + POINT_BYTES);
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(browser.getPrivate());
        agreement.doPhase(keyOf(sender), true);
        byte[] material = hkdf(
                SECRET, agreement.generateSecret(), join("WebPush: info\0".getBytes(UTF_8), join(point(), sender)));
        byte[] key = hkdf(salt, material, "Content-Encoding: aes128gcm\0".getBytes(UTF_8));
        byte[] nonce = hkdf(salt, material, "Content-Encoding: nonce\0".getBytes(UTF_8));
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(Cipher.DECRYPT_MODE, new SecretKeySpec(key, 0, 16, "AES"), new GCMParameterSpec(128, nonce, 0, 12));
        byte[] padded = cipher.doFinal(Arrays.copyOfRange(body, 21 + POINT_BYTES, body.length));
        assertThat(padded).endsWith(2);
        return Json.read(new String(padded, 0, padded.length - 1, UTF_8), JsonNode.class);
    }

    /** Whether the VAPID token of a delivery was signed with this key. */
    boolean isSignedBy(Delivery delivery, String publicKey) throws GeneralSecurityException {
        String token = delivery.headers().getFirst("Authorization").replaceFirst("vapid t=([^,]+),.*", "$1");
        int dot = token.lastIndexOf('.');
        Signature signature = Signature.getInstance("SHA256withECDSAinP1363Format");
        signature.initVerify(keyOf(Base64.getUrlDecoder().decode(publicKey)));
        signature.update(token.substring(0, dot).getBytes(UTF_8));
        return signature.verify(Base64.getUrlDecoder().decode(token.substring(dot + 1)));
    }

    /** A key's X.509 form is a fixed prefix and then its point. */
    private byte[] point() {
        byte[] encoded = browser.getPublic().getEncoded();
        return Arrays.copyOfRange(encoded, encoded.length - POINT_BYTES, encoded.length);
    }

    private PublicKey keyOf(byte[] point) throws GeneralSecurityException {
        byte[] encoded = browser.getPublic().getEncoded();
        byte[] prefix = Arrays.copyOf(encoded, encoded.length - POINT_BYTES);
        return KeyFactory.getInstance("EC").generatePublic(new X509EncodedKeySpec(join(prefix, point)));
    }

    private static byte[] hkdf(byte[] salt, byte[] material, byte[] info) throws GeneralSecurityException {
        return hmac(hmac(salt, material), join(info, new byte[] {1}));
    }

    private static byte[] hmac(byte[] key, byte[] data) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(data);
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    @Override
    public void close() {
        http.stop(0);
    }
}
