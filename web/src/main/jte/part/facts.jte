@import java.util.List
@import org.cycat.web.Fact
@import org.cycat.web.Typeset
@param List<Fact> facts
<dl class="facts">
  @for(Fact fact : facts)
    <dt><a class="defined" href="${fact.definitionHref()}" title="${fact.definition()}">${Typeset.symbol(fact.symbol())}</a></dt>
    <dd>@template.part.value(value = fact.value())</dd>
  @endfor
</dl>
