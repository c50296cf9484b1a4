package org.cycat.server.serve;

import static io.javalin.http.HandlerType.GET;
import static org.cycat.server.http.Endpoint.Access.LIVE;

import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.ServiceUnavailableResponse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.cycat.catalog.family.Family;
import org.cycat.catalog.family.weighted.WeightedFamily;
import org.cycat.catalog.index.Snapshot;
import org.cycat.catalog.record.basis.BasisKind;
import org.cycat.catalog.store.Provenance;
import org.cycat.catalog.store.StorageException;
import org.cycat.fill.run.job.Failure;
import org.cycat.fill.run.job.Failures;
import org.cycat.server.http.Endpoint;
import org.cycat.server.http.Endpoint.Body;
import org.cycat.server.http.Fields;
import org.cycat.server.http.Routes;
import org.cycat.server.http.Services;
import org.cycat.server.serve.StatusReply.Failed;
import org.cycat.server.serve.StatusReply.FamilyStatus;
import org.cycat.web.Visit;

/** How the server is getting on, for the API and for the header of the pages. Only keepers see a failure's detail. */
record StatusApi(Services site, BackgroundFill fill, Failures failures) implements Routes {
    record Health(@JsonPropertyDescription("Always ok.") String status) {}

    private record Counts(int jobs, boolean complete, Map<Family, FamilyStatus> families) {}

    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                Endpoint.json(
                        GET,
                        "/status",
                        "What is filled, what is running and what has failed.",
                        List.of(),
                        Body.of("Status", StatusReply.class),
                        LIVE,
                        this::status),
                Endpoint.json(
                        GET,
                        "/health",
                        "200 if the database answers, and 503 if it does not.",
                        List.of(),
                        Body.of("Health", Health.class),
                        LIVE,
                        this::health));
    }

    Visit visit(Context context) {
        boolean signedIn = site.gate().isSignedIn(context);
        return new Visit(
                signedIn,
                failures.list().stream()
                        .map(failure -> failure.task() + " failed. " + failure.reason()
                                + (signedIn ? " " + failure.detail() : ""))
                        .distinct()
                        .toList());
    }

    private Health health(Context context, Fields unused) {
        context.header(Header.CACHE_CONTROL, "no-store");
        try {
            site.catalog().database().state();
        } catch (StorageException failure) {
            throw new ServiceUnavailableResponse("The database does not answer.");
        }
        return new Health("ok");
    }

    private StatusReply status(Context context, Fields unused) {
        boolean keeper = site.gate().isKeeper(context);
        // Read first, so that an idle answer never comes with counts or failures from before the end.
        StatusReply.Running running = fill.running();
        List<Failure> failed = new ArrayList<>(failures.list());
        Optional<Counts> counts = Optional.empty();
        try {
            counts = Optional.of(count());
        } catch (StorageException failure) {
            // This is when the other failures are most wanted.
            failed.add(Failure.of("Counting what is stored", failure));
        }
        context.header(Header.CACHE_CONTROL, "no-store");
        return new StatusReply(
                Provenance.VERSION,
                running,
                counts.map(Counts::jobs).orElse(null),
                counts.map(Counts::complete).orElse(false),
                counts.map(Counts::families).orElse(Map.of()),
                site.admission().running(),
                !failed.isEmpty(),
                failed.stream()
                        .map(failure -> new Failed(failure.task(), failure.reason(), keeper ? failure.detail() : null))
                        .toList());
    }

    private Counts count() {
        Map<Family, FamilyStatus> families = new LinkedHashMap<>();
        boolean complete = fill.isDone();
        for (Family family : site.schema().families()) {
            Snapshot snapshot = site.catalog().index(family).loaded().orElse(null);
            int models = family instanceof WeightedFamily weighted
                    ? site.catalog().models().count(weighted)
                    : 0;
            families.put(
                    family,
                    snapshot == null
                            ? new StatusReply.Loading(true)
                            : new StatusReply.Loaded(
                                    snapshot.size(), snapshot.isComplete(), BasisKind.count(snapshot), models));
        }
        return new Counts(site.catalog().jobs().countOpen(), complete, families);
    }
}
