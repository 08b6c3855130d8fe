import { chromium } from "playwright-core";
const b=await chromium.launch({executablePath:"/usr/bin/chromium"});const p=await b.newPage({viewport:{width:360,height:640}});
await p.goto("http://127.0.0.1:8724/learn/jump");await p.screenshot({path:"/tmp/new24/a.png"});
await p.getByText("Solution",{exact:true}).click({timeout:2000}).catch(e=>console.log('nosol'));await p.waitForTimeout(500);console.log(p.url(),await p.locator("main").ariaSnapshot());await b.close()
