@import org.cycat.web.FactsView
@param FactsView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>${view.frame().title()}</h1>
  <p class="lead">One of the <a href="${view.family().href()}">${view.family().text()}</a>.</p>
  <section class="narrow">@template.part.facts(facts = view.facts())</section>
  @template.part.provenance(sentences = view.provenance(), jsonHref = view.jsonHref(), citation = view.citation())
`)
