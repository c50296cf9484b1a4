/** Every computation as a job: its endpoints, its form and its page. Start at {@link JobRoutes}. */
@NullMarked
package org.cycat.server.job;

import org.jspecify.annotations.NullMarked;
