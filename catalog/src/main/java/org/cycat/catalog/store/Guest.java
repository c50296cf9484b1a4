package org.cycat.catalog.store;

import java.io.IOException;
import java.lang.reflect.Field;
import java.net.Socket;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.apache.lucene.util.IOUtils;
import org.h2.engine.SessionRemote;
import org.h2.jdbc.JdbcConnection;
import org.h2.jdbcx.JdbcConnectionPool;
import org.h2.value.Transfer;

/** Uses a database through the process that owns it, and keeps an eye on that process. */
final class Guest implements Access {
    private static final Duration BETWEEN_RINGS = Duration.ofMillis(500);

    private final OwnerNote owner;
    private final int port;
    private final JdbcConnectionPool pool;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private volatile boolean silent;
    private volatile boolean ended;

    Guest(OwnerNote owner, int port) {
        this.owner = owner;
        this.port = port;
        pool = JdbcConnectionPool.create(
                "jdbc:h2:tcp://%s:%s/%s;NETWORK_TIMEOUT=%s%s"
                        .formatted(
                                Doorbell.LOOPBACK,
                                port,
                                owner.key(),
                                PATIENCE.plusSeconds(2).toMillis(),
                                SESSION),
                "",
                "");
        pool.setMaxConnections(CONNECTIONS);
        Thread watch = new Thread(this::watch, "database-guest");
        watch.setDaemon(true);
        watch.start();
    }

    @Override
    public Connection connect() throws SQLException {
        requireAnswer();
        Connection connection = pool.getConnection();
        try {
            for (Transfer line : lines((JdbcConnection) connection)) {
                // The time limit was for connecting. A statement may take as long as its owner answers the bell.
                if (sockets.add(line.getSocket())) {
                    line.getSocket().setSoTimeout(0);
                }
            }
        } catch (IOException e) {
            connection.close();
            throw new SQLException(e);
        }
        return connection;
    }

    /** H2 has no way to abort a call that waits for its answer, short of closing the socket that it keeps to itself. */
    @SuppressWarnings("unchecked")
    private static List<Transfer> lines(JdbcConnection connection) {
        try {
            Field lines = SessionRemote.class.getDeclaredField("transferList");
            lines.setAccessible(true);
            return (List<Transfer>) lines.get(connection.getSession());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("H2 has changed how it keeps its sockets.", e);
        }
    }

    /** Counts rings and not seconds, since this process may be the one that was suspended. */
    private void watch() {
        Wait wait = new Wait();
        for (int missed = 0; !ended; ) {
            int answer = Doorbell.ring(owner.doorbell());
            if (answer == Doorbell.SILENT) {
                wait.mention(owner.process());
                if (++missed >= PATIENCE.dividedBy(Doorbell.RING)) {
                    silent = true;
                    hangUp();
                }
            } else if (answer != port || silent) {
                ended = true;
                silent = false;
            } else {
                missed = 0;
                sockets.removeIf(Socket::isClosed);
                LockSupport.parkNanos(BETWEEN_RINGS.toNanos());
                wait.restart();
            }
        }
    }

    private void hangUp() {
        IOUtils.closeWhileHandlingException(sockets);
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    @Override
    public boolean wasCutOff() {
        requireAnswer();
        int answer = ended ? Doorbell.GONE : Doorbell.ring(owner.doorbell());
        if (answer != port && answer != Doorbell.SILENT) {
            ended = true;
        }
        return ended;
    }

    @Override
    public void requireAnswer() {
        if (silent) {
            throw owner.silence();
        }
    }

    /** Hangs up first, since a farewell to a suspended owner would never end. It rolls back what is open either way. */
    @Override
    public void release() {
        ended = true;
        hangUp();
        pool.dispose();
    }
}
