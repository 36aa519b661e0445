import Foundation
import RingAlignment
import RingImaging
import RingMotion
import RingTracking
import RingVideo

/// Draws and lists what each stage of discovery found.
struct DiscoveryStages {
  /// No more sheets of each kind than this are drawn, to bound the time on a long or busy recording.
  private static let maxSheetCount: Int = 40
  private static let clearColour = RGBColour(hex: 0x22C55E)
  private static let faintColour = RGBColour(hex: 0xF59E0B)

  let shapes: Set<Shape>
  let expected: ExpectedTransition?

  /// Writes a sheet for each episode and for each pair that was judged, and returns their listing.
  func run(on footage: some Footage, into folder: inout StageFolder) throws -> String {
    var pairings: [Pairing] = []
    var flightCount: Int = 0
    var sheets: [(name: String, png: Result<[UInt8], any Error>)] = []
    func draw(_ name: String, number: Int, _ image: () throws -> RGBImage) {
      if number <= Self.maxSheetCount {
        sheets.append(("\(name)-\(number).png", Result { try encodePNG(image()) }))
      }
    }
    let search = try TransitionSearch(in: footage, shapes: shapes) { step in
      switch step {
      case .paired(let pairing, let frames):
        pairings.append(pairing)
        draw("episode", number: pairings.count) { try Self.image(of: pairing, frames: frames) }
      case .aligned(let alignment, let frames):
        flightCount += 1
        draw("flight", number: flightCount) { try FlightSheet.image(of: alignment, frames: frames) }
      }
    }
    for sheet in sheets { try folder.write(Data(sheet.png.get()), named: sheet.name) }
    var lines: [String] = pairings.enumerated().map { index, own in
      "episode \(index + 1), \(own.episode.span.lowerBound.text) to \(own.episode.span.upperBound.text) s: "
        + "\(own.departures.count) rests before, \(own.arrivals.count) after"
    }
    for (index, choice) in search.choices.enumerated() {
      let (pair, transition): (Pair, Transition) = (
        choice.judged.pair, choice.transition ?? choice.judged.transition
      )
      lines += [
        "flight \(index + 1), \(transition.start.text) to \(transition.end.text) s, \(pair.departure.pose.text) to "
          + "\(pair.arrival.pose.text): \(transition.verdict.rawValue), \(choice.transition == nil ? "not taken" : "taken")",
        pair.features.line("pair", model: .fitted),
        choice.judged.reading.line,
        choice.features.line("transition", model: .fitted),
      ]
    }
    if let expected {
      lines.append(
        "Expected transition: \(Explanation(of: expected, pairings: pairings, choices: search.choices).text)")
    }
    let listing: String =
      lines.isEmpty ? "No episode holds two rests of different sizes." : lines.joined(separator: "\n")
    try folder.write(Data("\(listing)\n".utf8), named: "stages.txt")
    return listing
  }

  /// The pictures before and after with every rest, and again with the likeliest pair.
  private static func image(of pairing: Pairing, frames: [TimedPyramid]) throws -> RGBImage {
    let ends: [TimedPyramid] = [frames[0], frames[frames.count - 1]]
    let all: [ContactSheet.Cell] = try zip(ends, [pairing.departures, pairing.arrivals]).map { frame, rests in
      var tile = try Tile(of: frame.pyramid.finest)
      for rest in rests.reversed() {
        tile.outline(
          rest.pose, colour: rest.isClear ? clearColour : faintColour, lineWidthPx: rest.isClear ? 2 : 1)
      }
      return (tile.image, "\(frame.time.text) s")
    }
    guard let best: Pair = pairing.pairs.first else { return ContactSheet(cells: all).image }
    let pair: [ContactSheet.Cell] = try zip(ends, [Track.Role.departing, .arriving]).map { frame, role in
      var tile = try Tile(of: frame.pyramid.finest)
      tile.outline(
        (role == .departing ? best.departure : best.arrival).pose, colour: role.colour, lineWidthPx: 3)
      return (tile.image, role.rawValue)
    }
    return ContactSheet(cells: all + pair).image
  }
}
