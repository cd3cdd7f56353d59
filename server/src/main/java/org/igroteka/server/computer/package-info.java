/** The computer's side in games that this server holds: its threads, their engines, and whose turn is next. */
package org.igroteka.server.computer;
