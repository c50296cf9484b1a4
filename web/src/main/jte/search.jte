@import org.cycat.web.SearchView
@import org.cycat.web.Typeset
@param SearchView view
@template.part.layout(frame = view.frame(), content = @`
  @template.part.families(families = view.introduction().families())
  <h1>${view.introduction().heading()}</h1>
  @if(view.query().isEmpty())
    <p class="lead">${view.introduction().lead()}</p>
  @endif
  <form class="box" id="box" action="/${view.family()}" role="search">
    <input id="q" name="q" type="search" value="${view.query()}" aria-label="Weight system, label or query"
           placeholder="${view.introduction().placeholder()}" autocapitalize="off" autocomplete="off" spellcheck="false">
    @template.part.hidden(values = view.kept())
    <button>Search</button>
  </form>
  <p class="examples">Try
    @for(var example : view.introduction().examples())<a href="${example.href()}"><code>${example.text()}</code></a> @endfor
    or read <a href="/about#queries">how to search</a>.
  </p>
  @if(view.mistake() != null)
    <div class="mistake" role="alert">
      <p>${view.mistake().problem()}</p>
      <p><code>${view.mistake().before()}<mark>${view.mistake().after()}</mark></code></p>
      <p>This works: <a href="${view.mistake().example().href()}"><code>${view.mistake().example().text()}</code></a></p>
    </div>
  @endif
  <div class="tools">
    <details id="by-column" name="tool" open="${view.mistake() != null && view.mistake().inForm()}">
      <summary>Search by column</summary>
      <form action="/${view.family()}" id="fields">
        <p class="remark">Give a value, a list such as <code>27,35</code>, or a range such as <code>-6..6</code> or <code>8..</code></p>
        <div class="fields">
          @for(var field : view.fields())
            <div>
              @if(!Typeset.isWord(field.symbol()))<label for="f.${field.name()}">${Typeset.symbol(field.symbol())}</label>@endif
              <a class="name" href="${field.definitionHref()}" tabindex="-1">${field.name()}</a>
              <input id="f.${field.name()}" aria-label="${field.name()}" name="f.${field.name()}" value="${field.value()}" placeholder="${field.placeholder()}" autocapitalize="off">
            </div>
          @endfor
          <div class="wide"><label for="rest">Other conditions</label><input id="rest" name="rest" value="${view.rest()}" autocapitalize="off"></div>
        </div>
        @template.part.hidden(values = view.kept())
        <button>Search</button>
      </form>
    </details>
    @if(view.results() != null)
      @template.part.searchTools(view = view, results = view.results())
    @endif
  </div>
  @if(view.results() != null)
    @template.part.results(results = view.results(), frame = view.frame())
  @endif
`)
