@import java.util.List
@import org.cycat.web.Choice
@param List<Choice> choices
@for(Choice choice : choices)
  <option value="${choice.value()}" selected="${choice.chosen()}">${choice.text()}</option>
@endfor
