@import org.cycat.web.BasisView
@import org.cycat.web.Typeset
@param BasisView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>Gröbner basis for <a href="${view.entry().href()}">${view.entry().text()}</a></h1>
  <div class="formula display long"><math><mi>f</mi><mo>=</mo><mspace></mspace></math>${Typeset.polynomial(view.polynomial())}</div>
  <p>${view.description()}</p>
  @template.part.downloads(downloads = view.downloads())
  @template.part.elements(elements = view.elements())
  @template.part.pager(pager = view.pager())
`)
