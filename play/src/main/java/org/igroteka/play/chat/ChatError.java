package org.igroteka.play.chat;

import org.igroteka.core.ErrorCode;

/** The reasons to refuse a line of chat. */
public enum ChatError implements ErrorCode {
    BAD_LINE,
    CHAT_FULL
}
