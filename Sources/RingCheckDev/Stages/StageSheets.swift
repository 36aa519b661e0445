import Foundation
import RingDetection
import RingGeometry
import RingImaging
import RingJudge
import RingSearch
import RingVideo

/// Draws and lists what each stage of a search found.
struct StageSheets {
  /// No more sheets of each kind than this are drawn, to bound the time on a long or busy recording.
  private static let maxSheetCount: Int = 40
  private static let clearColour = RGBColour(hex: 0x22C55E)
  private static let faintColour = RGBColour(hex: 0xF59E0B)

  let subject: Subject
  let expected: ExpectedTransition?

  /// Writes a sheet for each episode and for each pair that was judged, and returns their listing.
  func run(on footage: some Footage, into folder: inout StageFolder) throws -> String {
    var counts: [String: Int] = [:]
    var files: [(name: String, bytes: Result<[UInt8], any Error>)] = []
    func draw(_ kind: String, listing: String? = nil, _ image: () throws -> RGBImage) {
      let number: Int = counts[kind, default: 0] + 1
      counts[kind] = number
      guard number <= Self.maxSheetCount else { return }
      files.append(("\(kind)-\(number).png", Result { try encodePNG(image()) }))
      if let listing { files.append(("\(kind)-\(number).txt", .success(Array(listing.utf8)))) }
    }
    var rulings: [Ruling?] = []
    let log = SearchLog(for: [subject]) { _, step in
      switch step {
      case .paired(let pairing, let pictures):
        draw("episode") { try Self.image(of: pairing, pictures: pictures) }
      case .judged(_, let flight, let ruling):
        rulings.append(ruling)
        draw("flight", listing: ruling.map(FlightSheet.listing)) {
          try FlightSheet.image(of: flight, ruling: ruling)
        }
      }
    }
    try SearchLog.run([log], on: footage)
    for file in files { try folder.write(Data(file.bytes.get()), named: file.name) }
    let listing: String = listing(of: log.steps[0], rulings: rulings)
    try folder.write(Data("\(listing)\n".utf8), named: "stages.txt")
    return listing
  }

  private func listing(of steps: SearchLog.Steps, rulings: [Ruling?]) -> String {
    var lines: [String] = steps.pairings.enumerated().map { index, own in
      "episode \(index + 1), \(own.episode.span.text): motion \(own.episode.motion.text), "
        + "\(own.departures.count) rests before, \(own.arrivals.count) after"
        + (own.pairs.first.map { ", likeliest pair \($0.score.text)" } ?? "")
    }
    for (index, (judged, link)) in zip(steps.judged, steps.linkFeatures).enumerated() {
      let pair: Pair = judged.pair
      let taken: Transition? = steps.choices.first {
        $0.judged.pair.episode == pair.episode && $0.judged.pair.route == pair.route
      }?.transition
      lines += [
        "flight \(index + 1), \(pair.episode.span.text), \(pair.departure.pose.text) to \(pair.arrival.pose.text): "
          + (taken.map { "\($0.doubt?.rawValue ?? $0.verdict.rawValue), taken" } ?? "not taken"),
        pair.features.line("pair", model: pair.kind.model), judged.reading.line,
        link.line("link", model: .link),
      ]
      if let ruling: Ruling = rulings[index] {
        lines.append("  track: sizesSeen \(ruling.sizesSeen.text), jumps \(ruling.jumpShare.text)")
      }
    }
    if lines.isEmpty { lines = ["No episode: nothing changes."] }
    return
      (lines
      + [expected].compactMap { $0.map { "Expected transition: \(Explanation(of: $0, steps: steps).text)" } })
      .joined(separator: "\n")
  }

  /// The pictures before and after with every rest, and again with the likeliest pair.
  private static func image(of pairing: Pairing, pictures: [Pyramid]) throws -> RGBImage {
    let times: [Double] = [pairing.episode.span.lowerBound, pairing.episode.span.upperBound]
    let all: [ContactSheet.Cell] = try [pairing.departures, pairing.arrivals].enumerated().map { end, rests in
      var tile = try Tile(of: pictures[end].finest)
      for rest in rests.reversed() {
        tile.outline(rest.pose, colour: rest.isClear ? clearColour : faintColour, lineWidthPx: 1)
      }
      return (tile.image, "\(times[end].text) s")
    }
    guard let best: Pair = pairing.pairs.first else { return ContactSheet(cells: all).image }
    let pair: [ContactSheet.Cell] = try zip(pictures, [Track.Role.departing, .arriving]).map {
      picture, role in
      var tile = try Tile(of: picture.finest)
      tile.outline(
        (role == .departing ? best.departure : best.arrival).pose, colour: role.colour, lineWidthPx: 3)
      return (tile.image, role.rawValue)
    }
    return ContactSheet(cells: all + pair).image
  }
}
