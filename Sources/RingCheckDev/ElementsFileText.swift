import RingGeometry

/// The elements file that names these elements, in whole units of a screen as a UI test would.
func elementsFileText(naming elements: [NamedElement], screen: SIMD2<Int>, unitPx: Double = 1) -> String {
  func rectangle(_ pose: Pose) -> String {
    let corner = SIMD2<Int>(pose.sides.lowHalf / unitPx, rounding: .down)
    let size = SIMD2<Int>(pose.sides.highHalf / unitPx, rounding: .up) &- corner
    return #"{"x": \#(corner.x), "y": \#(corner.y), "width": \#(size.x), "height": \#(size.y)}"#
  }
  let entries: [String] = elements.map { element in
    let rests: [String] = zip(
      element.kind == .comesAndGoes ? ["at"] : ["from", "to"], [element.from, element.to].compactMap { $0 }
    )
    .map { #""\#($0)": \#(rectangle($1))"# }
    return "    {\n      " + ([#""name": "\#(element.name)""#] + rests).joined(separator: ",\n      ")
      + "\n    }"
  }
  let actionTime: String = elements.first?.actionTime.map { #"\#n  "actionTime": \#($0),"# } ?? ""
  return """
    {
      "version": 1,
      "screen": {"width": \(screen.x), "height": \(screen.y)},\(actionTime)
      "elements": [
    \(entries.joined(separator: ",\n"))
      ]
    }

    """
}
