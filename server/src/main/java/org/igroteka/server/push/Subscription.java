package org.igroteka.server.push;

import java.util.Base64;
import org.igroteka.core.InputException;

/** Where one browser takes push messages, the keys that they are encrypted to, and the language that it reads. */
record Subscription(String endpoint, Keys keys, Language language) {
    private static final int POINT_BYTES = 65;
    private static final int UNCOMPRESSED_POINT = 4;
    private static final int SECRET_BYTES = 16;

    enum Language {
        EN,
        RU
    }

    /** In base64url, as the browser gives them. */
    record Keys(String p256dh, String auth) {
        byte[] point() {
            return decode(p256dh);
        }

        byte[] secret() {
            return decode(auth);
        }

        void check() {
            byte[] point = point();
            if (point.length != POINT_BYTES || point[0] != UNCOMPRESSED_POINT || secret().length != SECRET_BYTES) {
                throw refusal();
            }
        }

        private static byte[] decode(String text) {
            try {
                return Base64.getUrlDecoder().decode(text);
            } catch (IllegalArgumentException e) {
                throw refusal();
            }
        }

        private static InputException refusal() {
            return new InputException(
                    PushError.BAD_PUSH_KEYS, "'keys' must have a P-256 point and a secret of 16 bytes, in base64url");
        }
    }
}
