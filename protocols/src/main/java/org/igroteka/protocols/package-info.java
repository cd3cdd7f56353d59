/** What both ends of UHP, UCI and UGI share. */
package org.igroteka.protocols;
