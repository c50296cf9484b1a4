@import java.util.List
@import org.cycat.web.BasisView
@import org.cycat.web.Typeset
@param List<BasisView.Element> elements
<table class="elements">
  <thead><tr><th class="number">No.</th><th class="number">Degree</th><th>Element</th></tr></thead>
  <tbody>
  @for(var element : elements)
    <tr>
      <td class="number">${element.number()}</td>
      <td class="number">${element.degree()}</td>
      <td><div class="formula">${Typeset.polynomial(element.polynomial())}</div></td>
    </tr>
  @endfor
  </tbody>
</table>
