@import org.cycat.web.Frame
@import org.cycat.web.SearchView
@import org.cycat.web.Typeset
@import org.cycat.web.Value
@param SearchView.Results results
@param Frame frame
<div class="count">
  <p id="count">
    <b>${Typeset.count(results.total())} ${results.total() == 1 ? "entry" : "entries"}</b>@if(results.pager().last() > 1), showing ${results.first()}–${results.first() + results.rows().size() - 1}@endif.
    @if(results.gap() != null)<strong class="warning">${results.gap()}</strong>@endif
    @if(results.conjectural() != null)<strong class="warning">${results.conjectural()}</strong>@endif
    @if(results.undecided() != null)
      <strong class="warning">This list is not complete yet: ${results.undecided()}</strong>
    @elseif(results.gap() == null && results.conjectural() == null)
      <a class="remark" href="/about#completeness">@if(frame.family().equals("cicy"))Among the ${frame.entries()} imported.@else This list is complete.@endif</a>
    @endif
  </p>
  @if(results.total() > 0)
    <p class="links"><a href="${results.statisticsHref()}">Plot these</a> <a href="${results.randomHref()}">Random entry</a>@if(results.basesHref() != null) <a href="${results.basesHref()}">Compute their bases</a>@endif</p>
  @endif
</div>
@for(String note : results.notes())<p class="remark note">${note}</p>@endfor
@if(results.total() > 0)
  <div class="results">
    <div>
      <div class="scroll" tabindex="0" role="region" aria-label="Results">
        <table id="results">
          <thead>
          <tr>
            @for(var heading : results.headings())
              <th scope="col" class="${heading.numeric() ? "number" : null}" aria-sort="${heading.sorted()}">
                @if(heading.sortHref() == null)
                  ${Typeset.symbol(heading.symbol())}
                @else
                  <a class="sort" href="${heading.sortHref()}" aria-label="Sort by ${heading.name()}">${Typeset.symbol(heading.symbol())}</a>
                @endif
                <a class="name" href="${heading.definitionHref()}" title="${heading.definition()}">${heading.name()}</a>
              </th>
            @endfor
          </tr>
          </thead>
          <tbody>
          @for(var row : results.rows())
            <tr>@for(Value cell : row)<td class="${cell.kind() == Value.Kind.NUMBER || cell.kind() == Value.Kind.NOT_COMPUTED ? "number" : null}">@template.part.value(value = cell)</td>@endfor</tr>
          @endfor
          </tbody>
        </table>
      </div>
      @template.part.pager(pager = results.pager())
    </div>
    <aside aria-label="Refine">
      @for(var facet : results.facets())
        <section data-facet="${facet.name()}">
          <h2>${Typeset.symbol(facet.symbol())} <a class="name" href="${facet.definitionHref()}">${facet.name()}</a></h2>
          <ul>
            @for(var value : facet.values())<li><a href="${value.href()}">${value.text()}</a> <span>${value.remark()}</span></li>@endfor
            @if(facet.others() > 0)<li class="remark">other values <span>${facet.others()}</span></li>@endif
          </ul>
        </section>
      @endfor
    </aside>
  </div>
@endif
