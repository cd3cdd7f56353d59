/** Web Push: who has asked for notifications, and sending them. */
package org.igroteka.server.push;
