import RingImaging
import RingMotion

/// The head of a pairing's sheet: each path's size over time, then the verdict, the link and the costs.
struct PairingPanel {
  private static let chart: (left: Double, top: Double, width: Double, height: Double) = (90, 40, 420, 150)
  private static let rowPx: Double = 22

  let judged: StageRecord.Judged

  var image: RGBImage {
    let (contest, link): (Contest, Link) = (judged.pairing.contest, judged.pairing.link)
    var image: RGBImage = RGBImage(width: 980, height: 224, filledWith: ContactSheet.paper)
    drawChart(on: &image)
    let outcome: [String] = [
      contest.verdict.rawValue, judged.isChosen ? "chosen" : "not chosen", "margin \(contest.margin.text)",
      "link \(link.score.text)", "appearance \(link.appearance.text)", "motion \(link.motion.text)",
    ]
    for (left, lines) in [(560.0, outcome), (760.0, ["costs"] + contest.costLines)] {
      for (row, line) in lines.enumerated() {
        write(line, x: left, y: Self.chart.top + Double(row) * Self.rowPx, on: &image)
      }
    }
    return image
  }

  private func drawChart(on image: inout RGBImage) {
    let (contest, span): (Contest, ClosedRange<Double>) = (judged.pairing.contest, judged.pairing.span)
    let flight: Flight = contest.flight
    let sizes: [Double] = Track.Role.all.flatMap { contest.paths[$0].compactMap { $0?.pose.diameter } }
    let largest: Double = sizes.reduce(max(flight.from.diameter, flight.to.diameter), max)
    func point(_ time: Double, _ pose: Pose) -> PixelPoint {
      let share: Double = (time - span.lowerBound) / max(span.upperBound - span.lowerBound, .ulpOfOne)
      return PixelPoint(
        x: Self.chart.left + Self.chart.width * share,
        y: Self.chart.top + Self.chart.height * (1 - pose.diameter / largest))
    }
    for rest in [flight.from, flight.to] {
      let ends: [PixelPoint] = [point(span.lowerBound, rest), point(span.upperBound, rest)]
      image.strokePath(ends, lineWidthPx: 1, colour: RGBColour(hex: 0x70767C))
      write(rest.sizeText, x: 10, y: ends[0].y - 5, on: &image)
    }
    for (index, role) in Track.Role.all.enumerated() {
      write(role.rawValue, x: Self.chart.left + 110 * Double(index), y: 10, colour: role.colour, on: &image)
      for (frame, candidate) in zip(flight.frames, contest.paths[role]) {
        guard let pose: Pose = candidate?.pose else { continue }
        image.strokePath([point(frame.time, pose)], lineWidthPx: 2 * role.lineWidthPx, colour: role.colour)
      }
    }
    let bottom: Double = Self.chart.top + Self.chart.height + 12
    write("\(span.lowerBound.text) s", x: Self.chart.left, y: bottom, on: &image)
    write("\(span.upperBound.text) s", x: Self.chart.left + Self.chart.width - 40, y: bottom, on: &image)
  }

  private func write(
    _ text: String, x: Double, y: Double, colour: RGBColour = .white, on image: inout RGBImage
  ) {
    ContactSheet.lettering.draw(text, at: PixelPoint(x: x, y: y), colour: colour, on: &image)
  }
}

extension Track.Role {
  var colour: RGBColour {
    switch self {
    case .whole: RGBColour(hex: 0x22C55E)
    case .departing: RGBColour(hex: 0xFF2D95)
    case .arriving: RGBColour(hex: 0x2F8CFF)
    }
  }

  /// The whole path often shares a pose with another, so it is drawn first and wider.
  var lineWidthPx: Double { self == .whole ? 4.5 : 2 }
}
