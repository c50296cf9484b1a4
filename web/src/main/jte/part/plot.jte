@import org.cycat.web.Typeset
@import org.cycat.web.plot.Plot
@param Plot plot
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${Plot.WIDTH} ${Plot.HEIGHT}" role="group" aria-label="${plot.title()}" font-family="serif" font-size="13" fill="currentColor">
  <g stroke="currentColor" stroke-opacity="0.12">
    @for(var tick : plot.y().ticks())<path d="M${Plot.LEFT} ${tick.position()}H${Plot.RIGHT}"/>@endfor
  </g>
  <g stroke="currentColor" fill="none">
    <path d="M${Plot.LEFT} ${Plot.TOP}V${Plot.BOTTOM}H${Plot.RIGHT}"/>
    @for(var tick : plot.x().ticks())<path d="M${tick.position()} ${Plot.BOTTOM}v4"/>@endfor
  </g>
  <g text-anchor="end">
    @for(var tick : plot.y().ticks())<text x="${Plot.LEFT - 6}" y="${tick.position()}" dy="4">${tick.text()}</text>@endfor
  </g>
  <g text-anchor="middle">
    @for(var tick : plot.x().ticks())<text x="${tick.position()}" y="${Plot.BOTTOM + 18}">${tick.text()}</text>@endfor
    <text font-size="15" x="${(Plot.LEFT + Plot.RIGHT) / 2}" y="${Plot.HEIGHT - 7}">${Typeset.svgSymbol(plot.x().symbol())}</text>
    <text font-size="15" transform="translate(16 ${(Plot.TOP + Plot.BOTTOM) / 2}) rotate(-90)">${Typeset.svgSymbol(plot.y().symbol())}</text>
  </g>
  @if(!plot.stems().isEmpty())<path class="stems" d="${plot.stems()}" stroke="#27618f" stroke-width="${plot.stemWidth()}"/>@endif
  <g class="marks" fill="#27618f">
    @for(var bar : plot.bars())<a href="${bar.href()}"><rect x="${bar.x()}" y="${bar.y()}" width="${bar.width()}" height="${bar.height()}"><title>${bar.hint()}</title></rect></a>@endfor
    <g fill-opacity="0.6">
      @for(var dot : plot.dots())<a href="${dot.href()}" tabindex="-1"><circle cx="${dot.x()}" cy="${dot.y()}" r="${plot.dotRadius()}"><title>${dot.hint()}</title></circle></a>@endfor
    </g>
  </g>
  @for(int k = 0; k < plot.lines().size(); k++)
    <path class="${k == 0 ? "line" : null}" d="${plot.lines().get(k).path()}" fill="none" stroke="${plot.colour(k)}" stroke-width="1.4" pointer-events="none"/>
    @if(!plot.lines().get(k).label().isEmpty())<text class="legend" x="${Plot.LEFT + 8}" y="${Plot.BOTTOM - 8 - 15 * k}" fill="${plot.colour(k)}">${plot.lines().get(k).label()}</text>@endif
  @endfor
</svg>
