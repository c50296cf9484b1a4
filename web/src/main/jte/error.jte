@import org.cycat.web.ErrorView
@param ErrorView view
@template.part.layout(frame = view.frame(), content = @`
  <h1>${view.frame().title()}</h1>
  <div class="mistake" role="alert"><p>${view.detail()}</p></div>
  <p><a href="/">Search the catalog</a></p>
`)
