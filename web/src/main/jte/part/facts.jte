@import java.util.List
@import org.cycat.web.Fact
@import org.cycat.web.Typeset
@param List<Fact> facts
<dl class="facts">
  @for(Fact fact : facts)
    <dt>${Typeset.symbol(fact.symbol())} <a class="name" href="${fact.definitionHref()}" title="${fact.definition()}">${fact.name()}</a></dt>
    <dd>@template.part.value(value = fact.value())</dd>
  @endfor
</dl>
