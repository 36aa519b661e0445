import RingGeometry

extension ElementFindings {
  /// What was seen in the rectangles of an element that has no transition, and what to try.
  package func absenceSentence(in units: Units) -> String {
    let rests: [Pose] = [element.from, element.to].compactMap { $0 }
    let places: String = listed(rests.map(units.rectangle), joiner: "and")
    let its: String = "its \(rests.count == 1 ? "rectangle" : "rectangles"), \(places)"
    let seen: String =
      switch absence {
      case .still, nil:
        "nothing changed in \(its). Check that the test makes it move while it is recorded."
      case .blank(let pose):
        "its rectangle \(units.rectangle(pose)) only ever held one flat colour. Check that the numbers are "
          + "its top left corner and size, and in the right units."
      case .unrelatedChange(let times):
        "the picture changed at \(timeSpan(times)) in \(its), but nothing went from the one to the other. "
          + "Check that both are the same element's."
      case .noSecondRest(let times):
        "the picture changed at \(timeSpan(times)) in \(its), but the element was not found at another "
          + "size. Give its second rectangle too, or name it with `at` if it comes or goes."
      case .alike:
        "\(its), are too alike. The width or height must change by 1.2 times and 8 px, or the place by 4 px."
      case .stayed(let times):
        "the picture changed at \(timeSpan(times)) in \(its), but no element was seen to come or go there. "
          + "If it moves or changes its size, give both its rectangles."
      case .turned(let times):
        "it turned at \(timeSpan(times)) in \(its), and stayed there. A turn on the spot cannot be guarded."
      }
    return "No transition of \(element.name.codeSpan): \(seen)"
  }
}

extension ElementFindings.Departure {
  package func sentence(of name: String, in units: Units) -> String {
    let left: String = "\(name.codeSpan) left \(units.rectangle(rest)) at \(timeSpan(seconds))"
    return isPictureReshaped
      ? "\(left), and was not followed, as the picture changes its shape. End the check before that with `--to`."
      : "\(left), and nothing came to its other rest."
  }
}

extension ElementFindings.Absence {
  /// When the rectangles changed, in seconds, if they did.
  package var changeSeconds: ClosedRange<Double>? {
    switch self {
    case .unrelatedChange(let seconds), .noSecondRest(let seconds), .stayed(let seconds),
      .turned(let seconds):
      seconds
    case .still, .blank, .alike: nil
    }
  }
}
