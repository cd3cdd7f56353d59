/** Games with their variations: imported, exported, stored, searched and reviewed. */
package org.igroteka.server.analysis;
