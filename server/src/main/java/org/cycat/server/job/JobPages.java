package org.cycat.server.job;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.cycat.catalog.store.Job;
import org.cycat.fill.computation.Computation;
import org.cycat.fill.parameter.Arguments;
import org.cycat.fill.parameter.Numbers;
import org.cycat.fill.parameter.Parameter;
import org.cycat.fill.parameter.Scope;
import org.cycat.fill.run.job.Jobs;
import org.cycat.server.http.Services;
import org.cycat.server.page.Forms;
import org.cycat.server.page.Url;
import org.cycat.web.Anchor;
import org.cycat.web.JobView;
import org.cycat.web.JobsView;
import org.jspecify.annotations.Nullable;

/** The list of jobs and imports, and the page of one job. */
record JobPages(Services site, Map<String, JobLook> looks) {
    private static final int LISTED = 50;

    private JobLook look(Object computation) {
        return looks.getOrDefault(computation.toString(), JobLook.PLAIN);
    }

    /** What was typed goes into the form that was refused, which then stands first, or without one into all. */
    JobsView.Desk desk(String limits, Arguments typed, @Nullable Computation<?> refused) {
        return new JobsView.Desk(
                limits,
                site.registry().computations().stream()
                        .map(computation -> form(computation, typed, refused))
                        .toList(),
                site.catalog().jobs().list().stream()
                        .limit(LISTED)
                        .map(job -> new JobsView.Row(
                                new Anchor(job.title(), "/jobs/" + job.id()),
                                state(job),
                                Math.round(job.seconds()),
                                job.submitted().toString().substring(0, 16).replace('T', ' ')))
                        .toList(),
                site.catalog().imports().list().stream()
                        .map(file -> new JobsView.Imported(
                                file.name(), file.records(), file.agreeing(), file.disagreeing(), file.sha256()))
                        .toList());
    }

    private JobsView.Form form(Computation<?> computation, Arguments typed, @Nullable Computation<?> refused) {
        boolean again = computation.equals(refused);
        Optional<JobLook.Feature> featured = look(computation).featured();
        JobLook.Feature feature = featured.orElse(new JobLook.Feature(
                StringUtils.capitalize(computation.toString().replace('_', ' ')),
                computation.summary(),
                "Start",
                Map.of()));
        List<Parameter<?>> parameters = computation.parameters(site.schema());
        Map<String, String> values = new HashMap<>(again ? Map.of() : feature.suggested());
        if (again || refused == null) {
            values.putAll(typed.texts(parameters));
        }
        return new JobsView.Form(
                computation.toString(),
                feature.heading(),
                feature.remark(),
                feature.button(),
                Forms.fields(parameters, Arguments.of(values)),
                refused == null ? featured.isPresent() : again);
    }

    /** A computation that fills a family leads to its entries. */
    private Optional<Anchor> entries(Job job) {
        Arguments request = Arguments.of(Jobs.request(job));
        return site.registry().stages().stream()
                .filter(stage -> stage.toString().equals(job.kind()))
                .findFirst()
                .map(stage -> new Anchor(
                        "See the entries",
                        Url.search(
                                        request.get(Scope.family(site.schema(), job.kind(), stage::appliesTo)),
                                        request.get(Scope.QUERY, ""))
                                .toString()));
    }

    private static String state(Job job) {
        return job.state()
                + (job.state() == Job.State.RUNNING && job.percent() != null ? ", " + job.percent() + "%" : "");
    }

    JobView view(Job job) {
        JobLook look = look(job.kind());
        List<String> keys = look.tableKeys();
        List<?> rows = keys.isEmpty()
                ? List.of()
                : Jobs.result(job).values().stream()
                        .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.empty())
                        .filter(Map.class::isInstance)
                        .toList();
        return new JobView(
                site.frame("Job " + job.id()),
                job.id(),
                job.title(),
                job.state().toString(),
                job.state().isOpen(),
                job.percent(),
                job.state() == Job.State.QUEUED && job.message().isEmpty() ? "It waits for its turn." : job.message(),
                look.next(job).or(() -> entries(job)).orElse(null),
                keys,
                rows.stream()
                        .map(row -> keys.stream()
                                .map(key -> text(((Map<?, ?>) row).get(key)))
                                .toList())
                        .toList(),
                look.curves(job));
    }

    private static String text(@Nullable Object value) {
        return value == null ? "" : value instanceof Double real ? Numbers.brief(real) : value.toString();
    }
}
