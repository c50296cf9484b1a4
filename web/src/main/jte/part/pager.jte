@import org.cycat.web.Pager
@param Pager pager
@if(pager.last() > 1)
  <nav class="pager" aria-label="Pages">
    @if(pager.current() > 1)<a rel="prev" href="${pager.href().apply(pager.current() - 1)}">Previous</a>@endif
    @for(int page : pager.shown())
      @if(page > 1 && !pager.shown().contains(page - 1))<span>…</span>@endif
      @if(page == pager.current())
        <b aria-current="page">${page}</b>
      @else
        <a href="${pager.href().apply(page)}">${page}</a>
      @endif
    @endfor
    @if(pager.current() < pager.last())<a rel="next" href="${pager.href().apply(pager.current() + 1)}">Next</a>@endif
  </nav>
@endif
