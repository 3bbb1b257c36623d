import "./shell/base.css";
import "./shell/shell.css";
import "./parts/parts.css";
import {render} from "preact";
import {report} from "./core/report";
import {followState} from "./core/state";
import {language} from "./core/words";
import {keepFocus} from "./parts/focus";
import {followForm} from "./query/query";
import {followQuery} from "./query/search";
import {followFavourites} from "./seed/favourites";
import {Shell} from "./shell/shell";

// The cookie has the token now. Without it, the address can be passed on.
if (location.search) history.replaceState(null, "", location.pathname + location.hash);
if (report && report.contents.language !== "en") language.value = report.contents.language;
followState();
followQuery();
if (!report) followForm();
if (!report) followFavourites();
keepFocus();
render(<Shell />, document.body);
