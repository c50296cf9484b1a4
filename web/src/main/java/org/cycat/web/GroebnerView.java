package org.cycat.web;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The form that computes a basis, and its answer.
 *
 * @param form what the user typed, by the name of the field
 * @param signInHref signs in and leads back to the form; absent for those who have
 */
public record GroebnerView(
        Frame frame,
        List<Field> fields,
        Map<String, String> form,
        String limits,
        @Nullable String signInHref,
        @Nullable String mistake,
        @Nullable Answer answer)
        implements View {

    /** It has the first few elements, or none if the singularity is not isolated. */
    public record Answer(
            String headline,
            String polynomial,
            Map<String, String> facts,
            @Nullable String normalForm,
            List<BasisView.Element> elements,
            List<Choice> formats,
            boolean canSave,
            @Nullable String linkHref) {}

    @Override
    public String template() {
        return "groebner";
    }
}
